# Generated from pqz-kernels by `cargo xtask kernels` with rustc 1.95.0 (59807616e 2026-04-14)
	.machine push
	.machine z14
	.section	.text.pqz_0_2_0_dilithium_decompose,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_decompose
	.hidden	pqz_0_2_0_dilithium_decompose
	.p2align	4
	.type	pqz_0_2_0_dilithium_decompose,@function
pqz_0_2_0_dilithium_decompose:
	.cfi_startproc
	sllk	%r0, %r4, 1
	vlvgp	%v3, %r5, %r5
	vlvgp	%v0, %r4, %r4
	afi	%r4, 8380417
	lcr	%r0, %r0
	vlvgp	%v1, %r4, %r4
	vlvgp	%v2, %r0, %r0
	vrepf	%v3, %v3, 1
	lghi	%r1, -256
	vrepf	%v0, %v0, 1
	vrepf	%v1, %v1, 1
	vrepf	%v2, %v2, 1
.Lpqz_0_2_0_dilithium_BB0_1:
	vl	%v4, 0(%r3), 4
	vaf	%v5, %v4, %v0
	vaf	%v4, %v4, %v1
	vmnlf	%v4, %v5, %v4
	vmlhf	%v5, %v4, %v3
	vsf	%v6, %v4, %v0
	vl	%v4, 16(%r3), 4
	vaf	%v7, %v4, %v0
	vaf	%v16, %v4, %v1
	vesrlf	%v4, %v5, 16
	vmnlf	%v5, %v7, %v16
	vmlhf	%v7, %v5, %v3
	vesrlf	%v18, %v7, 16
	vl	%v7, 32(%r3), 4
	vaf	%v16, %v7, %v0
	vaf	%v7, %v7, %v1
	vmnlf	%v7, %v16, %v7
	vmlhf	%v16, %v7, %v3
	vesrlf	%v19, %v16, 16
	vl	%v16, 48(%r3), 4
	vsf	%v5, %v5, %v0
	vmalf	%v17, %v4, %v2, %v6
	vst	%v17, 0(%r3), 4
	vl	%v17, 144(%r3), 4
	vaf	%v6, %v16, %v0
	vaf	%v16, %v16, %v1
	vmnlf	%v16, %v6, %v16
	vmlhf	%v6, %v16, %v3
	vesrlf	%v20, %v6, 16
	vmalf	%v6, %v18, %v2, %v5
	vst	%v6, 16(%r3), 4
	vsf	%v5, %v16, %v0
	vl	%v16, 64(%r3), 4
	vaf	%v21, %v16, %v0
	vaf	%v16, %v16, %v1
	vmnlf	%v21, %v21, %v16
	vmlhf	%v16, %v21, %v3
	vsf	%v7, %v7, %v0
	vmalf	%v7, %v19, %v2, %v7
	vst	%v7, 32(%r3), 4
	vesrlf	%v22, %v16, 16
	vpkf	%v24, %v19, %v20
	vl	%v19, 96(%r3), 4
	vmalf	%v16, %v20, %v2, %v5
	vst	%v16, 48(%r3), 4
	vsf	%v5, %v21, %v0
	vl	%v21, 80(%r3), 4
	vaf	%v23, %v21, %v0
	vaf	%v21, %v21, %v1
	vaf	%v20, %v19, %v0
	vaf	%v19, %v19, %v1
	vpkf	%v4, %v4, %v18
	vmnlf	%v18, %v23, %v21
	vmnlf	%v20, %v20, %v19
	vmlhf	%v21, %v18, %v3
	vesrlf	%v23, %v21, 16
	vmalf	%v19, %v22, %v2, %v5
	vst	%v19, 64(%r3), 4
	vmlhf	%v5, %v20, %v3
	vsf	%v18, %v18, %v0
	vesrlf	%v5, %v5, 16
	vsf	%v21, %v20, %v0
	vmalf	%v20, %v23, %v2, %v18
	vst	%v20, 80(%r3), 4
	vmalf	%v18, %v5, %v2, %v21
	vl	%v21, 112(%r3), 4
	vst	%v18, 96(%r3), 4
	vaf	%v25, %v21, %v0
	vaf	%v21, %v21, %v1
	vpkf	%v22, %v22, %v23
	vl	%v23, 128(%r3), 4
	vmnlf	%v21, %v25, %v21
	vmlhf	%v25, %v21, %v3
	vpkh	%v4, %v4, %v24
	vst	%v4, 256(%r1,%r2), 4
	vaf	%v24, %v23, %v0
	vaf	%v23, %v23, %v1
	vmnlf	%v23, %v24, %v23
	vesrlf	%v25, %v25, 16
	vpkf	%v5, %v5, %v25
	vmlhf	%v24, %v23, %v3
	vpkh	%v5, %v22, %v5
	vst	%v5, 272(%r1,%r2), 4
	vsf	%v22, %v23, %v0
	vaf	%v23, %v17, %v0
	vaf	%v17, %v17, %v1
	vmnlf	%v17, %v23, %v17
	vl	%v23, 160(%r3), 4
	vaf	%v6, %v23, %v0
	vaf	%v23, %v23, %v1
	vmnlf	%v6, %v6, %v23
	vl	%v23, 176(%r3), 4
	vsf	%v21, %v21, %v0
	vmalf	%v21, %v25, %v2, %v21
	vst	%v21, 112(%r3), 4
	vaf	%v25, %v23, %v0
	vaf	%v7, %v23, %v1
	vmlhf	%v23, %v17, %v3
	vesrlf	%v24, %v24, 16
	vesrlf	%v23, %v23, 16
	vsf	%v16, %v17, %v0
	vmalf	%v16, %v23, %v2, %v16
	vst	%v16, 144(%r3), 4
	vl	%v16, 208(%r3), 4
	vpkf	%v17, %v24, %v23
	vmlhf	%v23, %v6, %v3
	vmnlf	%v7, %v25, %v7
	vesrlf	%v19, %v23, 16
	vsf	%v6, %v6, %v0
	vmalf	%v23, %v19, %v2, %v6
	vst	%v23, 160(%r3), 4
	vmlhf	%v6, %v7, %v3
	vesrlf	%v6, %v6, 16
	vsf	%v7, %v7, %v0
	vmalf	%v7, %v6, %v2, %v7
	vst	%v7, 176(%r3), 4
	vl	%v7, 224(%r3), 4
	vpkf	%v6, %v19, %v6
	vpkh	%v6, %v17, %v6
	vl	%v17, 192(%r3), 4
	vst	%v6, 288(%r1,%r2), 4
	vaf	%v18, %v17, %v0
	vaf	%v17, %v17, %v1
	vmnlf	%v17, %v18, %v17
	vmlhf	%v18, %v17, %v3
	vaf	%v20, %v7, %v0
	vaf	%v7, %v7, %v1
	vmnlf	%v7, %v20, %v7
	vesrlf	%v18, %v18, 16
	vsf	%v17, %v17, %v0
	vmalf	%v17, %v18, %v2, %v17
	vst	%v17, 192(%r3), 4
	vaf	%v19, %v16, %v0
	vaf	%v16, %v16, %v1
	vmlhf	%v20, %v7, %v3
	vmnlf	%v16, %v19, %v16
	vmlhf	%v19, %v16, %v3
	vesrlf	%v17, %v20, 16
	vsf	%v7, %v7, %v0
	vmalf	%v7, %v17, %v2, %v7
	vst	%v7, 224(%r3), 4
	vl	%v7, 240(%r3), 4
	vesrlf	%v19, %v19, 16
	vsf	%v16, %v16, %v0
	vmalf	%v16, %v19, %v2, %v16
	vst	%v16, 208(%r3), 4
	vaf	%v16, %v7, %v0
	vaf	%v7, %v7, %v1
	vmnlf	%v7, %v16, %v7
	vmlhf	%v4, %v7, %v3
	vesrlf	%v4, %v4, 16
	vsf	%v7, %v7, %v0
	vmalf	%v5, %v4, %v2, %v7
	vst	%v5, 240(%r3), 4
	vmalf	%v22, %v24, %v2, %v22
	vst	%v22, 128(%r3), 4
	la	%r3, 256(%r3)
	vpkf	%v5, %v18, %v19
	vpkf	%v4, %v17, %v4
	vpkh	%v4, %v5, %v4
	vst	%v4, 304(%r1,%r2), 4
	la	%r1, 64(%r1)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB0_1
	br	%r14
.Lpqz_0_2_0_dilithium_func_end0:
	.size	pqz_0_2_0_dilithium_decompose, .Lpqz_0_2_0_dilithium_func_end0-pqz_0_2_0_dilithium_decompose
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI1_0:
	.byte	0
	.byte	127
	.byte	224
	.byte	1
	.byte	0
	.byte	127
	.byte	224
	.byte	1
	.byte	0
	.byte	127
	.byte	224
	.byte	1
	.byte	0
	.byte	127
	.byte	224
	.byte	1
.Lpqz_0_2_0_dilithium_CPI1_1:
	.byte	3
	.byte	128
	.byte	32
	.byte	1
	.byte	3
	.byte	128
	.byte	32
	.byte	1
	.byte	3
	.byte	128
	.byte	32
	.byte	1
	.byte	3
	.byte	128
	.byte	32
	.byte	1
.Lpqz_0_2_0_dilithium_CPI1_2:
	.byte	0
	.byte	1
	.byte	2
	.byte	3
	.byte	16
	.byte	17
	.byte	18
	.byte	19
	.byte	8
	.byte	9
	.byte	10
	.byte	11
	.byte	24
	.byte	25
	.byte	26
	.byte	27
.Lpqz_0_2_0_dilithium_CPI1_3:
	.byte	4
	.byte	5
	.byte	6
	.byte	7
	.byte	20
	.byte	21
	.byte	22
	.byte	23
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	28
	.byte	29
	.byte	30
	.byte	31
	.section	.text.pqz_0_2_0_dilithium_dot_terms,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_dot_terms
	.hidden	pqz_0_2_0_dilithium_dot_terms
	.p2align	4
	.type	pqz_0_2_0_dilithium_dot_terms,@function
pqz_0_2_0_dilithium_dot_terms:
	.cfi_startproc
	stmg	%r10, %r15, 80(%r15)
	.cfi_offset %r10, -80
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI1_0
	vl	%v0, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI1_1
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI1_2
	vl	%v2, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI1_3
	vl	%v3, 0(%r1), 3
	aghik	%r0, %r5, -1
	lghi	%r1, 0
	lgr	%r14, %r3
	lgr	%r13, %r4
	j	.Lpqz_0_2_0_dilithium_BB1_2
.Lpqz_0_2_0_dilithium_BB1_1:
	vperm	%v28, %v26, %v27, %v3
	vmlf	%v28, %v28, %v1
	vperm	%v26, %v26, %v27, %v2
	vmhf	%v27, %v28, %v0
	vsf	%v26, %v26, %v27
	vst	%v26, 0(%r12,%r2), 4
	la	%r1, 1(%r1)
	vperm	%v26, %v24, %v25, %v3
	vmlf	%v26, %v26, %v1
	vperm	%v24, %v24, %v25, %v2
	vmhf	%v25, %v26, %v0
	vsf	%v24, %v24, %v25
	vst	%v24, 16(%r12,%r2), 4
	la	%r13, 128(%r13)
	vperm	%v24, %v22, %v23, %v3
	vmlf	%v24, %v24, %v1
	vperm	%v22, %v22, %v23, %v2
	vmhf	%v23, %v24, %v0
	vsf	%v22, %v22, %v23
	vst	%v22, 32(%r12,%r2), 4
	la	%r14, 128(%r14)
	vperm	%v22, %v20, %v21, %v3
	vmlf	%v22, %v22, %v1
	vperm	%v20, %v20, %v21, %v2
	vmhf	%v21, %v22, %v0
	vsf	%v20, %v20, %v21
	vst	%v20, 48(%r12,%r2), 4
	vperm	%v20, %v18, %v19, %v3
	vmlf	%v20, %v20, %v1
	vperm	%v18, %v18, %v19, %v2
	vmhf	%v19, %v20, %v0
	vsf	%v18, %v18, %v19
	vst	%v18, 64(%r12,%r2), 4
	vperm	%v18, %v16, %v17, %v3
	vmlf	%v18, %v18, %v1
	vperm	%v16, %v16, %v17, %v2
	vmhf	%v17, %v18, %v0
	vsf	%v16, %v16, %v17
	vst	%v16, 80(%r12,%r2), 4
	vperm	%v16, %v6, %v7, %v3
	vmlf	%v16, %v16, %v1
	vperm	%v6, %v6, %v7, %v2
	vmhf	%v7, %v16, %v0
	vsf	%v6, %v6, %v7
	vst	%v6, 96(%r12,%r2), 4
	vperm	%v6, %v4, %v5, %v3
	vmlf	%v6, %v6, %v1
	vperm	%v4, %v4, %v5, %v2
	vmhf	%v5, %v6, %v0
	vsf	%v4, %v4, %v5
	vst	%v4, 112(%r12,%r2), 4
	cgije	%r1, 8, .Lpqz_0_2_0_dilithium_BB1_5
.Lpqz_0_2_0_dilithium_BB1_2:
	sllg	%r12, %r1, 7
	vl	%v4, 0(%r12,%r3)
	vl	%v5, 0(%r12,%r4)
	vl	%v28, 112(%r12,%r4)
	vmef	%v26, %v4, %v5
	vmof	%v27, %v4, %v5
	vl	%v4, 16(%r12,%r3)
	vl	%v5, 16(%r12,%r4)
	vmef	%v24, %v4, %v5
	vmof	%v25, %v4, %v5
	vl	%v4, 32(%r12,%r3)
	vl	%v5, 32(%r12,%r4)
	vmef	%v22, %v4, %v5
	vmof	%v23, %v4, %v5
	vl	%v4, 48(%r12,%r3)
	vl	%v5, 48(%r12,%r4)
	vmef	%v20, %v4, %v5
	vmof	%v21, %v4, %v5
	vl	%v4, 64(%r12,%r3)
	vl	%v5, 64(%r12,%r4)
	vmef	%v18, %v4, %v5
	vmof	%v19, %v4, %v5
	vl	%v4, 80(%r12,%r3)
	vl	%v5, 80(%r12,%r4)
	vmef	%v16, %v4, %v5
	vmof	%v17, %v4, %v5
	vl	%v4, 96(%r12,%r3)
	vl	%v5, 96(%r12,%r4)
	vmef	%v6, %v4, %v5
	vmof	%v7, %v4, %v5
	vl	%v5, 112(%r12,%r3)
	vmef	%v4, %v5, %v28
	vmof	%v5, %v5, %v28
	clgijl	%r5, 2, .Lpqz_0_2_0_dilithium_BB1_1
	lghi	%r11, 0
	lgr	%r10, %r0
.Lpqz_0_2_0_dilithium_BB1_4:
	vl	%v28, 1024(%r11,%r14)
	vl	%v29, 1024(%r11,%r13)
	vmaef	%v26, %v28, %v29, %v26
	vmaof	%v27, %v28, %v29, %v27
	vl	%v28, 1040(%r11,%r14)
	vl	%v29, 1040(%r11,%r13)
	vmaef	%v24, %v28, %v29, %v24
	vmaof	%v25, %v28, %v29, %v25
	vl	%v28, 1056(%r11,%r14)
	vl	%v29, 1056(%r11,%r13)
	vmaef	%v22, %v28, %v29, %v22
	vmaof	%v23, %v28, %v29, %v23
	vl	%v28, 1072(%r11,%r14)
	vl	%v29, 1072(%r11,%r13)
	vmaef	%v20, %v28, %v29, %v20
	vmaof	%v21, %v28, %v29, %v21
	vl	%v28, 1088(%r11,%r14)
	vl	%v29, 1088(%r11,%r13)
	vmaef	%v18, %v28, %v29, %v18
	vmaof	%v19, %v28, %v29, %v19
	vl	%v28, 1104(%r11,%r14)
	vl	%v29, 1104(%r11,%r13)
	vmaef	%v16, %v28, %v29, %v16
	vmaof	%v17, %v28, %v29, %v17
	vl	%v28, 1120(%r11,%r14)
	vl	%v29, 1120(%r11,%r13)
	vmaef	%v6, %v28, %v29, %v6
	vmaof	%v7, %v28, %v29, %v7
	vl	%v28, 1136(%r11,%r14)
	vl	%v29, 1136(%r11,%r13)
	la	%r11, 1024(%r11)
	vmaef	%v4, %v28, %v29, %v4
	vmaof	%v5, %v28, %v29, %v5
	brctg	%r10, .Lpqz_0_2_0_dilithium_BB1_4
	j	.Lpqz_0_2_0_dilithium_BB1_1
.Lpqz_0_2_0_dilithium_BB1_5:
	lmg	%r10, %r15, 80(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end1:
	.size	pqz_0_2_0_dilithium_dot_terms, .Lpqz_0_2_0_dilithium_func_end1-pqz_0_2_0_dilithium_dot_terms
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI2_0:
	.byte	0
	.byte	1
	.byte	2
	.byte	3
	.byte	16
	.byte	17
	.byte	18
	.byte	19
	.byte	8
	.byte	9
	.byte	10
	.byte	11
	.byte	24
	.byte	25
	.byte	26
	.byte	27
.Lpqz_0_2_0_dilithium_CPI2_1:
	.byte	4
	.byte	5
	.byte	6
	.byte	7
	.byte	20
	.byte	21
	.byte	22
	.byte	23
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	28
	.byte	29
	.byte	30
	.byte	31
	.section	.text.pqz_0_2_0_dilithium_inverse_ntt,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_inverse_ntt
	.hidden	pqz_0_2_0_dilithium_inverse_ntt
	.p2align	4
	.type	pqz_0_2_0_dilithium_inverse_ntt,@function
pqz_0_2_0_dilithium_inverse_ntt:
	.cfi_startproc
	aghi	%r15, -240
	.cfi_def_cfa_offset 400
	std	%f8, 232(%r15)
	std	%f9, 224(%r15)
	std	%f10, 216(%r15)
	std	%f11, 208(%r15)
	std	%f12, 200(%r15)
	std	%f13, 192(%r15)
	std	%f14, 184(%r15)
	std	%f15, 176(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	.cfi_offset %f11, -192
	.cfi_offset %f12, -200
	.cfi_offset %f13, -208
	.cfi_offset %f14, -216
	.cfi_offset %f15, -224
	larl	%r4, .Lpqz_0_2_0_dilithium_CPI2_0
	lghi	%r1, -1024
	vgmf	%v0, 19, 8
	mvc	160(16,%r15), 0(%r4)
	larl	%r4, .Lpqz_0_2_0_dilithium_CPI2_1
	vl	%v3, 0(%r4), 3
	vrepif	%v1, -2
.Lpqz_0_2_0_dilithium_BB2_1:
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt7INVERSE
	vl	%v4, 1024(%r1,%r3), 4
	vl	%v5, 1040(%r1,%r3), 4
	vl	%v6, 1056(%r1,%r3), 4
	vl	%v7, 1072(%r1,%r3), 4
	vl	%v16, 1088(%r1,%r3), 4
	vl	%v17, 1104(%r1,%r3), 4
	vl	%v18, 1120(%r1,%r3), 4
	vl	%v19, 1136(%r1,%r3), 4
	vl	%v20, 1152(%r1,%r3), 4
	vl	%v21, 1168(%r1,%r3), 4
	vl	%v22, 1184(%r1,%r3), 4
	vl	%v23, 1200(%r1,%r3), 4
	vl	%v26, 1248(%r1,%r3), 4
	vaf	%v28, %v5, %v4
	vl	%v27, 1264(%r1,%r3), 4
	vsf	%v4, %v4, %v5
	vaf	%v5, %v7, %v6
	vl	%v24, 1216(%r1,%r3), 4
	vsf	%v6, %v6, %v7
	vaf	%v7, %v17, %v16
	vl	%v25, 1232(%r1,%r3), 4
	vsf	%v16, %v16, %v17
	vaf	%v17, %v19, %v18
	vsf	%v18, %v18, %v19
	vaf	%v19, %v21, %v20
	vsf	%v20, %v20, %v21
	vaf	%v21, %v23, %v22
	vsf	%v23, %v22, %v23
	vaf	%v30, %v27, %v26
	vl	%v31, 160(%r15), 3
	vsf	%v26, %v26, %v27
	vlr	%v27, %v3
	vperm	%v11, %v7, %v16, %v31
	vperm	%v12, %v7, %v16, %v27
	vperm	%v13, %v17, %v18, %v31
	vl	%v16, 0(%r4), 3
	vperm	%v14, %v17, %v18, %v27
	vl	%v17, 16(%r4), 3
	vaf	%v29, %v25, %v24
	vsf	%v25, %v24, %v25
	vperm	%v22, %v21, %v23, %v31
	vperm	%v24, %v21, %v23, %v27
	vperm	%v15, %v19, %v20, %v31
	vperm	%v2, %v19, %v20, %v27
	vperm	%v7, %v29, %v25, %v31
	vperm	%v20, %v29, %v25, %v27
	vmalf	%v29, %v16, %v24, %v22
	vmhf	%v24, %v24, %v17
	vperm	%v8, %v28, %v4, %v31
	vperm	%v28, %v28, %v4, %v27
	vperm	%v10, %v5, %v6, %v27
	vperm	%v9, %v5, %v6, %v31
	vperm	%v6, %v30, %v26, %v27
	vmhf	%v18, %v28, %v17
	vmhf	%v19, %v10, %v17
	vmhf	%v27, %v14, %v17
	vmhf	%v25, %v12, %v17
	vmalf	%v24, %v24, %v0, %v29
	vmalf	%v29, %v16, %v20, %v7
	vmhf	%v20, %v20, %v17
	vperm	%v4, %v30, %v26, %v31
	vmalf	%v5, %v16, %v28, %v8
	vmalf	%v5, %v18, %v0, %v5
	vmalf	%v18, %v16, %v10, %v9
	vmalf	%v18, %v19, %v0, %v18
	vmalf	%v19, %v8, %v1, %v5
	vmalf	%v26, %v16, %v14, %v13
	vmalf	%v26, %v27, %v0, %v26
	vmalf	%v27, %v13, %v1, %v26
	vmalf	%v28, %v16, %v2, %v15
	vmhf	%v2, %v2, %v17
	vmalf	%v20, %v20, %v0, %v29
	vmalf	%v29, %v7, %v1, %v20
	vmalf	%v7, %v16, %v6, %v4
	vmhf	%v6, %v6, %v17
	vmrhg	%v31, %v26, %v27
	vmrlg	%v8, %v26, %v27
	vl	%v26, 32(%r4), 3
	vl	%v27, 48(%r4), 3
	vmalf	%v21, %v9, %v1, %v18
	vmalf	%v23, %v16, %v12, %v11
	vmrhg	%v16, %v5, %v19
	vmrlg	%v5, %v5, %v19
	vmrhg	%v17, %v18, %v21
	vmrlg	%v21, %v18, %v21
	vmalf	%v23, %v25, %v0, %v23
	vmalf	%v25, %v11, %v1, %v23
	vmalf	%v2, %v2, %v0, %v28
	vmalf	%v28, %v15, %v1, %v2
	vmalf	%v22, %v22, %v1, %v24
	vmalf	%v6, %v6, %v0, %v7
	vmalf	%v4, %v4, %v1, %v6
	vmrhg	%v30, %v23, %v25
	vmrlg	%v25, %v23, %v25
	vmrhg	%v9, %v2, %v28
	vmrlg	%v2, %v2, %v28
	vmrhg	%v23, %v24, %v22
	vmrlg	%v28, %v24, %v22
	vmrhg	%v7, %v20, %v29
	vmrlg	%v18, %v20, %v29
	vmrhg	%v20, %v6, %v4
	vmrlg	%v24, %v6, %v4
	vmalf	%v4, %v26, %v5, %v16
	vmhf	%v5, %v5, %v27
	vmhf	%v6, %v21, %v27
	vmalf	%v19, %v5, %v0, %v4
	vmalf	%v5, %v26, %v21, %v17
	vmalf	%v29, %v6, %v0, %v5
	vmalf	%v21, %v17, %v1, %v29
	vmhf	%v6, %v25, %v27
	vmhf	%v17, %v8, %v27
	vmalf	%v4, %v16, %v1, %v19
	vmalf	%v5, %v26, %v25, %v30
	vmalf	%v16, %v6, %v0, %v5
	vmalf	%v6, %v26, %v8, %v31
	vmalf	%v25, %v17, %v0, %v6
	vmalf	%v6, %v26, %v2, %v9
	vmhf	%v2, %v2, %v27
	vmalf	%v17, %v2, %v0, %v6
	vmalf	%v2, %v26, %v28, %v23
	vmhf	%v28, %v28, %v27
	vmalf	%v28, %v28, %v0, %v2
	vmalf	%v2, %v26, %v18, %v7
	vmhf	%v18, %v18, %v27
	vmalf	%v5, %v30, %v1, %v16
	vl	%v30, 80(%r4), 3
	vmalf	%v18, %v18, %v0, %v2
	vmalf	%v2, %v26, %v24, %v20
	vmhf	%v24, %v24, %v27
	vl	%v27, 64(%r4), 3
	vmalf	%v22, %v31, %v1, %v25
	vl	%v31, 112(%r4), 3
	vmalf	%v26, %v24, %v0, %v2
	vmalf	%v2, %v27, %v29, %v19
	vmhf	%v24, %v29, %v30
	vl	%v29, 96(%r4), 3
	vmalf	%v24, %v24, %v0, %v2
	vst	%v24, 1024(%r1,%r2), 4
	vmalf	%v2, %v29, %v21, %v4
	vmhf	%v21, %v21, %v31
	vmalf	%v21, %v21, %v0, %v2
	vst	%v21, 1040(%r1,%r2), 4
	vmalf	%v2, %v27, %v25, %v16
	vmhf	%v25, %v25, %v30
	vmalf	%v25, %v25, %v0, %v2
	vst	%v25, 1088(%r1,%r2), 4
	vmalf	%v2, %v29, %v22, %v5
	vmhf	%v22, %v22, %v31
	vmalf	%v23, %v23, %v1, %v28
	vmalf	%v20, %v20, %v1, %v26
	vmalf	%v2, %v22, %v0, %v2
	vst	%v2, 1104(%r1,%r2), 4
	vmalf	%v22, %v27, %v28, %v17
	vmhf	%v28, %v28, %v30
	vmalf	%v27, %v27, %v26, %v18
	vmhf	%v26, %v26, %v30
	vmalf	%v6, %v9, %v1, %v17
	vmalf	%v7, %v7, %v1, %v18
	vmalf	%v22, %v28, %v0, %v22
	vst	%v22, 1152(%r1,%r2), 4
	vmalf	%v28, %v29, %v23, %v6
	vmhf	%v23, %v23, %v31
	vmalf	%v26, %v26, %v0, %v27
	vst	%v26, 1216(%r1,%r2), 4
	vmalf	%v27, %v29, %v20, %v7
	vmhf	%v20, %v20, %v31
	vmalf	%v19, %v19, %v1, %v24
	vst	%v19, 1056(%r1,%r2), 4
	vmalf	%v16, %v16, %v1, %v25
	vst	%v16, 1120(%r1,%r2), 4
	vmalf	%v4, %v4, %v1, %v21
	vst	%v4, 1072(%r1,%r2), 4
	vmalf	%v17, %v17, %v1, %v22
	vst	%v17, 1184(%r1,%r2), 4
	vmalf	%v5, %v5, %v1, %v2
	vst	%v5, 1136(%r1,%r2), 4
	vmalf	%v23, %v23, %v0, %v28
	vst	%v23, 1168(%r1,%r2), 4
	vmalf	%v6, %v6, %v1, %v23
	vst	%v6, 1200(%r1,%r2), 4
	vmalf	%v18, %v18, %v1, %v26
	vst	%v18, 1248(%r1,%r2), 4
	vmalf	%v20, %v20, %v0, %v27
	vst	%v20, 1232(%r1,%r2), 4
	vmalf	%v7, %v7, %v1, %v20
	vst	%v7, 1264(%r1,%r2), 4
	la	%r1, 256(%r1)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB2_1
	lghi	%r1, -128
	larl	%r3, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt7INVERSE
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TWIST
	vgmf	%v2, 1, 31
.Lpqz_0_2_0_dilithium_BB2_3:
	vl	%v4, 0(%r2), 4
	vl	%v3, 64(%r2), 4
	vl	%v23, 256(%r1,%r3), 3
	vl	%v26, 272(%r1,%r3), 3
	vl	%v5, 128(%r2), 4
	vl	%v6, 192(%r2), 4
	vmalf	%v19, %v23, %v3, %v4
	vmhf	%v3, %v3, %v26
	vl	%v16, 320(%r2), 4
	vmalf	%v3, %v3, %v0, %v19
	vmalf	%v19, %v23, %v6, %v5
	vmhf	%v6, %v6, %v26
	vl	%v17, 256(%r2), 4
	vl	%v24, 448(%r2), 4
	vl	%v20, 384(%r2), 4
	vmalf	%v29, %v6, %v0, %v19
	vmhf	%v6, %v16, %v26
	vl	%v27, 512(%r2), 4
	vl	%v28, 576(%r2), 4
	vl	%v30, 704(%r2), 4
	vmalf	%v19, %v5, %v1, %v29
	vmalf	%v5, %v23, %v16, %v17
	vmalf	%v16, %v6, %v0, %v5
	vmalf	%v5, %v17, %v1, %v16
	vmhf	%v17, %v24, %v26
	vl	%v25, 640(%r2), 4
	vl	%v7, 768(%r2), 4
	vl	%v21, 832(%r2), 4
	vl	%v18, 896(%r2), 4
	vl	%v22, 960(%r2), 4
	vmalf	%v6, %v23, %v24, %v20
	vmalf	%v24, %v17, %v0, %v6
	vmalf	%v6, %v23, %v28, %v27
	vmhf	%v17, %v28, %v26
	vmhf	%v28, %v30, %v26
	vmalf	%v17, %v17, %v0, %v6
	vmalf	%v6, %v27, %v1, %v17
	vmalf	%v27, %v23, %v30, %v25
	vmalf	%v27, %v28, %v0, %v27
	vmalf	%v28, %v23, %v21, %v7
	vmhf	%v21, %v21, %v26
	vmalf	%v23, %v23, %v22, %v18
	vmhf	%v22, %v22, %v26
	vl	%v30, 384(%r1,%r3), 3
	vl	%v31, 400(%r1,%r3), 3
	vmalf	%v21, %v21, %v0, %v28
	vl	%v8, 528(%r1,%r3), 3
	vmalf	%v28, %v22, %v0, %v23
	vl	%v11, 1040(%r1,%r3), 3
	vmalf	%v26, %v18, %v1, %v28
	vmalf	%v18, %v30, %v29, %v3
	vmhf	%v22, %v29, %v31
	vl	%v29, 512(%r1,%r3), 3
	vmalf	%v4, %v4, %v1, %v3
	vmalf	%v22, %v22, %v0, %v18
	vmalf	%v18, %v29, %v19, %v4
	vmhf	%v19, %v19, %v8
	vmalf	%v23, %v19, %v0, %v18
	vmhf	%v19, %v24, %v31
	vmalf	%v20, %v20, %v1, %v24
	vmalf	%v18, %v30, %v24, %v16
	vmalf	%v9, %v19, %v0, %v18
	vmhf	%v18, %v20, %v8
	vmalf	%v24, %v16, %v1, %v9
	vmalf	%v16, %v29, %v20, %v5
	vmalf	%v10, %v18, %v0, %v16
	vmhf	%v18, %v27, %v31
	vmalf	%v25, %v25, %v1, %v27
	vmalf	%v16, %v5, %v1, %v10
	vmalf	%v5, %v30, %v27, %v17
	vmalf	%v19, %v18, %v0, %v5
	vmhf	%v18, %v25, %v8
	vmalf	%v5, %v29, %v25, %v6
	vmalf	%v20, %v18, %v0, %v5
	vmalf	%v18, %v6, %v1, %v20
	vmhf	%v6, %v28, %v31
	vl	%v31, 768(%r1,%r3), 3
	vmalf	%v5, %v30, %v28, %v21
	vl	%v30, 656(%r1,%r3), 3
	vmalf	%v27, %v6, %v0, %v5
	vmhf	%v6, %v26, %v8
	vl	%v8, 784(%r1,%r3), 3
	vmalf	%v7, %v7, %v1, %v21
	vmalf	%v5, %v29, %v26, %v7
	vl	%v29, 640(%r1,%r3), 3
	vmalf	%v26, %v6, %v0, %v5
	vmhf	%v6, %v9, %v30
	vmalf	%v25, %v21, %v1, %v27
	vmalf	%v28, %v7, %v1, %v26
	vmalf	%v5, %v29, %v9, %v22
	vl	%v9, 896(%r1,%r3), 3
	vmalf	%v21, %v6, %v0, %v5
	vmalf	%v6, %v31, %v10, %v23
	vmhf	%v7, %v10, %v8
	vl	%v10, 912(%r1,%r3), 3
	vmalf	%v3, %v3, %v1, %v22
	vmalf	%v4, %v4, %v1, %v23
	vmalf	%v5, %v22, %v1, %v21
	vmalf	%v22, %v7, %v0, %v6
	vmalf	%v6, %v23, %v1, %v22
	vmhf	%v23, %v24, %v10
	vmalf	%v7, %v9, %v24, %v3
	vmalf	%v23, %v23, %v0, %v7
	vmalf	%v7, %v3, %v1, %v23
	vl	%v3, 1024(%r1,%r3), 3
	vmalf	%v24, %v3, %v16, %v4
	vmhf	%v16, %v16, %v11
	vmalf	%v24, %v16, %v0, %v24
	vmalf	%v16, %v4, %v1, %v24
	vmalf	%v4, %v29, %v27, %v19
	vmhf	%v27, %v27, %v30
	vmalf	%v17, %v17, %v1, %v19
	vmalf	%v4, %v27, %v0, %v4
	vmalf	%v27, %v19, %v1, %v4
	vmalf	%v19, %v31, %v26, %v20
	vmhf	%v26, %v26, %v8
	vmalf	%v29, %v26, %v0, %v19
	vmalf	%v26, %v20, %v1, %v29
	vmhf	%v20, %v25, %v10
	vmalf	%v19, %v9, %v25, %v17
	vmalf	%v30, %v20, %v0, %v19
	vmalf	%v25, %v17, %v1, %v30
	vmhf	%v17, %v28, %v11
	vmalf	%v3, %v3, %v28, %v18
	vmalf	%v28, %v17, %v0, %v3
	vl	%v3, 1152(%r1,%r3), 3
	vl	%v17, 1168(%r1,%r3), 3
	vmalf	%v3, %v3, %v4, %v21
	vmhf	%v4, %v4, %v17
	vl	%v17, 1296(%r1,%r3), 3
	vmalf	%v20, %v18, %v1, %v28
	vl	%v18, 1424(%r1,%r3), 3
	vmalf	%v19, %v4, %v0, %v3
	vl	%v4, 1280(%r1,%r3), 3
	vmhf	%v17, %v29, %v17
	vmhf	%v18, %v30, %v18
	vmalf	%v3, %v21, %v1, %v19
	vmalf	%v4, %v4, %v29, %v22
	vmalf	%v21, %v17, %v0, %v4
	vl	%v17, 1408(%r1,%r3), 3
	vmalf	%v4, %v22, %v1, %v21
	vmalf	%v17, %v17, %v30, %v23
	vmalf	%v22, %v18, %v0, %v17
	vl	%v18, 1536(%r1,%r3), 3
	vmalf	%v17, %v23, %v1, %v22
	vl	%v23, 1552(%r1,%r3), 3
	vmhf	%v23, %v28, %v23
	vmalf	%v18, %v18, %v28, %v24
	vl	%v28, 1680(%r1,%r3), 3
	vmalf	%v23, %v23, %v0, %v18
	vmalf	%v18, %v24, %v1, %v23
	vl	%v24, 1664(%r1,%r3), 3
	vmalf	%v24, %v24, %v27, %v5
	vmhf	%v27, %v27, %v28
	vl	%v28, 1808(%r1,%r3), 3
	vmalf	%v24, %v27, %v0, %v24
	vl	%v27, 1792(%r1,%r3), 3
	vmalf	%v27, %v27, %v26, %v6
	vmhf	%v26, %v26, %v28
	vl	%v28, 1936(%r1,%r3), 3
	vmalf	%v26, %v26, %v0, %v27
	vl	%v27, 1920(%r1,%r3), 3
	vmalf	%v27, %v27, %v25, %v7
	vmhf	%v25, %v25, %v28
	vl	%v28, 2064(%r1,%r3), 3
	vmalf	%v25, %v25, %v0, %v27
	vl	%v27, 2048(%r1,%r3), 3
	vmalf	%v27, %v27, %v20, %v16
	vmhf	%v20, %v20, %v28
	vl	%v28, 128(%r1,%r4), 3
	vmalf	%v27, %v20, %v0, %v27
	vl	%v20, 144(%r1,%r4), 3
	vmahf	%v20, %v19, %v20, %v2
	vmlf	%v19, %v28, %v19
	vl	%v28, 256(%r1,%r4), 3
	vmalf	%v19, %v20, %v0, %v19
	vl	%v20, 272(%r1,%r4), 3
	vst	%v19, 0(%r2), 4
	vmahf	%v20, %v21, %v20, %v2
	vmlf	%v21, %v28, %v21
	vl	%v28, 384(%r1,%r4), 3
	vmalf	%v20, %v20, %v0, %v21
	vl	%v21, 400(%r1,%r4), 3
	vst	%v20, 64(%r2), 4
	vmahf	%v21, %v22, %v21, %v2
	vmlf	%v22, %v28, %v22
	vl	%v28, 512(%r1,%r4), 3
	vmalf	%v21, %v21, %v0, %v22
	vl	%v22, 528(%r1,%r4), 3
	vst	%v21, 128(%r2), 4
	vmahf	%v22, %v23, %v22, %v2
	vmlf	%v23, %v28, %v23
	vl	%v28, 640(%r1,%r4), 3
	vmalf	%v22, %v22, %v0, %v23
	vl	%v23, 656(%r1,%r4), 3
	vst	%v22, 192(%r2), 4
	vmahf	%v23, %v24, %v23, %v2
	vmalf	%v5, %v5, %v1, %v24
	vmlf	%v24, %v28, %v24
	vl	%v28, 768(%r1,%r4), 3
	vmalf	%v23, %v23, %v0, %v24
	vl	%v24, 784(%r1,%r4), 3
	vst	%v23, 256(%r2), 4
	vmahf	%v24, %v26, %v24, %v2
	vmalf	%v6, %v6, %v1, %v26
	vmlf	%v26, %v28, %v26
	vl	%v28, 896(%r1,%r4), 3
	vmalf	%v24, %v24, %v0, %v26
	vl	%v26, 912(%r1,%r4), 3
	vst	%v24, 320(%r2), 4
	vmahf	%v26, %v25, %v26, %v2
	vmalf	%v7, %v7, %v1, %v25
	vmlf	%v25, %v28, %v25
	vl	%v28, 1024(%r1,%r4), 3
	vmalf	%v25, %v26, %v0, %v25
	vl	%v26, 1040(%r1,%r4), 3
	vst	%v25, 384(%r2), 4
	vmahf	%v26, %v27, %v26, %v2
	vmalf	%v16, %v16, %v1, %v27
	vmlf	%v27, %v28, %v27
	vl	%v28, 1152(%r1,%r4), 3
	vmalf	%v26, %v26, %v0, %v27
	vl	%v27, 1168(%r1,%r4), 3
	vst	%v26, 448(%r2), 4
	vmahf	%v27, %v3, %v27, %v2
	vmlf	%v3, %v28, %v3
	vl	%v28, 1280(%r1,%r4), 3
	vmalf	%v3, %v27, %v0, %v3
	vl	%v27, 1296(%r1,%r4), 3
	vst	%v3, 512(%r2), 4
	vmahf	%v27, %v4, %v27, %v2
	vmlf	%v4, %v28, %v4
	vl	%v28, 1408(%r1,%r4), 3
	vmalf	%v4, %v27, %v0, %v4
	vl	%v27, 1424(%r1,%r4), 3
	vst	%v4, 576(%r2), 4
	vmahf	%v27, %v17, %v27, %v2
	vmlf	%v17, %v28, %v17
	vl	%v28, 1536(%r1,%r4), 3
	vmalf	%v17, %v27, %v0, %v17
	vl	%v27, 1552(%r1,%r4), 3
	vst	%v17, 640(%r2), 4
	vmahf	%v27, %v18, %v27, %v2
	vmlf	%v18, %v28, %v18
	vl	%v28, 1664(%r1,%r4), 3
	vmalf	%v18, %v27, %v0, %v18
	vl	%v27, 1680(%r1,%r4), 3
	vst	%v18, 704(%r2), 4
	vmahf	%v27, %v5, %v27, %v2
	vmlf	%v5, %v28, %v5
	vl	%v28, 1792(%r1,%r4), 3
	vmalf	%v5, %v27, %v0, %v5
	vl	%v27, 1808(%r1,%r4), 3
	vst	%v5, 768(%r2), 4
	vmahf	%v27, %v6, %v27, %v2
	vmlf	%v6, %v28, %v6
	vl	%v28, 1920(%r1,%r4), 3
	vmalf	%v6, %v27, %v0, %v6
	vl	%v27, 1936(%r1,%r4), 3
	vst	%v6, 832(%r2), 4
	vmahf	%v27, %v7, %v27, %v2
	vmlf	%v7, %v28, %v7
	vl	%v28, 2048(%r1,%r4), 3
	vmalf	%v7, %v27, %v0, %v7
	vl	%v27, 2064(%r1,%r4), 3
	vst	%v7, 896(%r2), 4
	la	%r1, 32(%r1)
	vmahf	%v27, %v16, %v27, %v2
	vmlf	%v16, %v28, %v16
	vmalf	%v16, %v27, %v0, %v16
	vst	%v16, 960(%r2), 4
	la	%r2, 16(%r2)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB2_3
	ld	%f8, 232(%r15)
	ld	%f9, 224(%r15)
	ld	%f10, 216(%r15)
	ld	%f11, 208(%r15)
	ld	%f12, 200(%r15)
	ld	%f13, 192(%r15)
	ld	%f14, 184(%r15)
	ld	%f15, 176(%r15)
	aghi	%r15, 240
	br	%r14
.Lpqz_0_2_0_dilithium_func_end2:
	.size	pqz_0_2_0_dilithium_inverse_ntt, .Lpqz_0_2_0_dilithium_func_end2-pqz_0_2_0_dilithium_inverse_ntt
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI3_0:
	.byte	0
	.byte	8
	.byte	16
	.byte	24
	.byte	32
	.byte	40
	.byte	48
	.byte	56
	.byte	64
	.byte	72
	.byte	80
	.byte	88
	.byte	96
	.byte	104
	.byte	112
	.byte	120
	.section	.text.pqz_0_2_0_dilithium_make_hints,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_make_hints
	.hidden	pqz_0_2_0_dilithium_make_hints
	.p2align	4
	.type	pqz_0_2_0_dilithium_make_hints,@function
pqz_0_2_0_dilithium_make_hints:
	.cfi_startproc
	stmg	%r12, %r15, 96(%r15)
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	larl	%r14, .Lpqz_0_2_0_dilithium_CPI3_0
	lcr	%r0, %r6
	vl	%v4, 0(%r14), 3
	vlvgp	%v0, %r6, %r6
	vlvgp	%v1, %r0, %r0
	vgbm	%v2, 0
	vrepib	%v3, 1
	lhi	%r0, 0
	lghi	%r1, -1024
	vrepf	%v0, %v0, 1
	vrepf	%v1, %v1, 1
.Lpqz_0_2_0_dilithium_BB3_1:
	vl	%v19, 1040(%r1,%r3), 4
	vl	%v20, 1040(%r1,%r4), 4
	vl	%v5, 0(%r5), 4
	vaf	%v19, %v20, %v19
	vl	%v20, 1056(%r1,%r4), 4
	vl	%v21, 1056(%r1,%r3), 4
	vceqb	%v5, %v5, %v2
	vl	%v17, 1024(%r1,%r3), 4
	vl	%v18, 1024(%r1,%r4), 4
	vaf	%v20, %v20, %v21
	vl	%v21, 1072(%r1,%r3), 4
	vl	%v22, 1072(%r1,%r4), 4
	vnc	%v5, %v3, %v5
	vuplb	%v6, %v5
	vuphb	%v5, %v5
	vuplhw	%v7, %v5
	vuphh	%v5, %v5
	vuplhw	%v16, %v6
	vuphh	%v6, %v6
	vaf	%v17, %v18, %v17
	vaf	%v5, %v5, %v1
	vaf	%v7, %v7, %v1
	vaf	%v6, %v6, %v1
	vaf	%v21, %v22, %v21
	vaf	%v16, %v16, %v1
	vl	%v24, 1152(%r1,%r3), 4
	vl	%v25, 1152(%r1,%r4), 4
	vchf	%v18, %v17, %v0
	vchf	%v5, %v5, %v17
	vchf	%v17, %v19, %v0
	vchf	%v7, %v7, %v19
	vchf	%v19, %v20, %v0
	vchf	%v6, %v6, %v20
	vchf	%v20, %v21, %v0
	vchf	%v16, %v16, %v21
	vl	%v21, 16(%r5), 4
	vceqb	%v21, %v21, %v2
	vo	%v5, %v18, %v5
	vnc	%v18, %v3, %v21
	vuplb	%v21, %v18
	vuphb	%v18, %v18
	vo	%v7, %v17, %v7
	vuplhw	%v22, %v18
	vuphh	%v17, %v18
	vuplhw	%v23, %v21
	vuphh	%v18, %v21
	vl	%v21, 1088(%r1,%r4), 4
	vo	%v6, %v19, %v6
	vl	%v19, 1088(%r1,%r3), 4
	vaf	%v19, %v21, %v19
	vaf	%v17, %v17, %v1
	vchf	%v21, %v19, %v0
	vo	%v16, %v20, %v16
	vl	%v20, 1104(%r1,%r4), 4
	vchf	%v17, %v17, %v19
	vl	%v19, 1104(%r1,%r3), 4
	vaf	%v19, %v20, %v19
	vo	%v17, %v21, %v17
	vaf	%v21, %v22, %v1
	vl	%v22, 1120(%r1,%r3), 4
	vchf	%v20, %v19, %v0
	vchf	%v19, %v21, %v19
	vl	%v21, 1120(%r1,%r4), 4
	vaf	%v21, %v21, %v22
	vaf	%v18, %v18, %v1
	vo	%v19, %v20, %v19
	vchf	%v20, %v21, %v0
	vchf	%v18, %v18, %v21
	vl	%v21, 1136(%r1,%r4), 4
	vo	%v18, %v20, %v18
	vl	%v20, 1136(%r1,%r3), 4
	vaf	%v20, %v21, %v20
	vaf	%v22, %v23, %v1
	vchf	%v21, %v20, %v0
	vchf	%v20, %v22, %v20
	vo	%v20, %v21, %v20
	vl	%v21, 32(%r5), 4
	vceqb	%v21, %v21, %v2
	vnc	%v21, %v3, %v21
	vuplb	%v22, %v21
	vuphb	%v21, %v21
	vuplhw	%v23, %v21
	vuphh	%v21, %v21
	vaf	%v24, %v25, %v24
	vaf	%v21, %v21, %v1
	vchf	%v25, %v24, %v0
	vchf	%v21, %v21, %v24
	vl	%v24, 1168(%r1,%r3), 4
	vo	%v21, %v25, %v21
	vl	%v25, 1168(%r1,%r4), 4
	vaf	%v24, %v25, %v24
	vaf	%v23, %v23, %v1
	vchf	%v23, %v23, %v24
	vchf	%v24, %v24, %v0
	vpkf	%v5, %v5, %v7
	vo	%v7, %v24, %v23
	vl	%v23, 1184(%r1,%r4), 4
	vl	%v24, 1184(%r1,%r3), 4
	vuphh	%v25, %v22
	vaf	%v23, %v23, %v24
	vpkf	%v6, %v6, %v16
	vaf	%v16, %v25, %v1
	vchf	%v24, %v23, %v0
	vchf	%v16, %v16, %v23
	vl	%v23, 1200(%r1,%r3), 4
	vo	%v16, %v24, %v16
	vl	%v24, 1200(%r1,%r4), 4
	vuplhw	%v22, %v22
	vpkf	%v17, %v17, %v19
	vaf	%v19, %v24, %v23
	vaf	%v22, %v22, %v1
	vpkf	%v18, %v18, %v20
	vchf	%v20, %v22, %v19
	vchf	%v19, %v19, %v0
	vo	%v19, %v19, %v20
	vl	%v20, 1216(%r1,%r4), 4
	vpkh	%v5, %v5, %v6
	vpkf	%v6, %v21, %v7
	vpkf	%v7, %v16, %v19
	vl	%v16, 48(%r5), 4
	vl	%v19, 1216(%r1,%r3), 4
	la	%r5, 64(%r5)
	vceqb	%v16, %v16, %v2
	vpkh	%v17, %v17, %v18
	vnc	%v16, %v3, %v16
	vuplb	%v18, %v16
	vuphb	%v16, %v16
	vpkh	%v6, %v6, %v7
	vuplhw	%v7, %v16
	vuphh	%v16, %v16
	vaf	%v19, %v20, %v19
	vaf	%v16, %v16, %v1
	vchf	%v20, %v19, %v0
	vchf	%v16, %v16, %v19
	vl	%v19, 1232(%r1,%r3), 4
	vo	%v16, %v20, %v16
	vl	%v20, 1232(%r1,%r4), 4
	vaf	%v19, %v20, %v19
	vaf	%v7, %v7, %v1
	vchf	%v20, %v19, %v0
	vchf	%v7, %v7, %v19
	vl	%v19, 1248(%r1,%r4), 4
	vo	%v7, %v20, %v7
	vl	%v20, 1248(%r1,%r3), 4
	vbperm	%v5, %v5, %v4
	vlgvh	%r14, %v5, 3
	sllg	%r14, %r14, 32
	vbperm	%v17, %v17, %v4
	vlgvh	%r13, %v17, 3
	sllk	%r14, %r13, 16
	vaf	%v5, %v19, %v20
	vuplhw	%v19, %v18
	vuphh	%v18, %v18
	vaf	%v17, %v18, %v1
	vbperm	%v6, %v6, %v4
	vlgvh	%r12, %v6, 3
	rosbg	%r14, %r12, 48, 63, 0
	vl	%v6, 1264(%r1,%r3), 4
	sllg	%r14, %r14, 16
	vchf	%v17, %v17, %v5
	vchf	%v5, %v5, %v0
	vo	%v5, %v5, %v17
	vl	%v17, 1264(%r1,%r4), 4
	la	%r1, 256(%r1)
	vaf	%v6, %v17, %v6
	vaf	%v18, %v19, %v1
	vchf	%v17, %v6, %v0
	vchf	%v6, %v18, %v6
	vo	%v6, %v17, %v6
	vpkf	%v7, %v16, %v7
	vpkf	%v5, %v5, %v6
	vpkh	%v5, %v7, %v5
	vbperm	%v5, %v5, %v4
	vlgvh	%r13, %v5, 3
	rosbg	%r14, %r13, 48, 63, 0
	popcnt	%r13, %r14
	sllg	%r12, %r13, 32
	agr	%r13, %r12
	sllg	%r12, %r13, 16
	agr	%r13, %r12
	sllg	%r12, %r13, 8
	agr	%r13, %r12
	stg	%r14, 0(%r2)
	srlg	%r14, %r13, 56
	ar	%r0, %r14
	la	%r2, 8(%r2)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB3_1
	llgfr	%r2, %r0
	lmg	%r12, %r15, 96(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end3:
	.size	pqz_0_2_0_dilithium_make_hints, .Lpqz_0_2_0_dilithium_func_end3-pqz_0_2_0_dilithium_make_hints
	.cfi_endproc
	.section	.text.pqz_0_2_0_dilithium_norm,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_norm
	.hidden	pqz_0_2_0_dilithium_norm
	.p2align	4
	.type	pqz_0_2_0_dilithium_norm,@function
pqz_0_2_0_dilithium_norm:
	.cfi_startproc
	vgbm	%v0, 0
	vgbm	%v1, 0
	vgbm	%v2, 0
	vgbm	%v3, 0
	lghi	%r1, -1024
.Lpqz_0_2_0_dilithium_BB4_1:
	vl	%v4, 1024(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v3, %v3, %v4
	vl	%v4, 1040(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v2, %v2, %v4
	vl	%v4, 1056(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v1, %v1, %v4
	vl	%v4, 1072(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v0, %v0, %v4
	vl	%v4, 1088(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v3, %v3, %v4
	vl	%v4, 1104(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v2, %v2, %v4
	vl	%v4, 1120(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v1, %v1, %v4
	vl	%v4, 1136(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v0, %v0, %v4
	vl	%v4, 1152(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v3, %v3, %v4
	vl	%v4, 1168(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v2, %v2, %v4
	vl	%v4, 1184(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v1, %v1, %v4
	vl	%v4, 1200(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v0, %v0, %v4
	vl	%v4, 1216(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v3, %v3, %v4
	vl	%v4, 1232(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v2, %v2, %v4
	vl	%v4, 1248(%r1,%r2), 4
	vlpf	%v4, %v4
	vmxf	%v1, %v1, %v4
	vl	%v4, 1264(%r1,%r2), 4
	la	%r1, 256(%r1)
	vlpf	%v4, %v4
	vmxf	%v0, %v0, %v4
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB4_1
	vmxf	%v2, %v3, %v2
	vmxf	%v0, %v1, %v0
	vmxf	%v0, %v2, %v0
	vmrlg	%v1, %v0, %v0
	vmxf	%v0, %v0, %v1
	vrepf	%v1, %v0, 1
	vmxf	%v0, %v0, %v1
	vlgvf	%r0, %v0, 0
	lgfr	%r2, %r0
	br	%r14
.Lpqz_0_2_0_dilithium_func_end4:
	.size	pqz_0_2_0_dilithium_norm, .Lpqz_0_2_0_dilithium_func_end4-pqz_0_2_0_dilithium_norm
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI5_0:
	.byte	0
	.byte	1
	.byte	2
	.byte	3
	.byte	16
	.byte	17
	.byte	18
	.byte	19
	.byte	8
	.byte	9
	.byte	10
	.byte	11
	.byte	24
	.byte	25
	.byte	26
	.byte	27
.Lpqz_0_2_0_dilithium_CPI5_1:
	.byte	4
	.byte	5
	.byte	6
	.byte	7
	.byte	20
	.byte	21
	.byte	22
	.byte	23
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	28
	.byte	29
	.byte	30
	.byte	31
	.section	.text.pqz_0_2_0_dilithium_ntt,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_ntt
	.hidden	pqz_0_2_0_dilithium_ntt
	.p2align	4
	.type	pqz_0_2_0_dilithium_ntt,@function
pqz_0_2_0_dilithium_ntt:
	.cfi_startproc
	aghi	%r15, -48
	.cfi_def_cfa_offset 208
	std	%f8, 40(%r15)
	std	%f9, 32(%r15)
	std	%f10, 24(%r15)
	std	%f11, 16(%r15)
	std	%f12, 8(%r15)
	std	%f13, 0(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	.cfi_offset %f11, -192
	.cfi_offset %f12, -200
	.cfi_offset %f13, -208
	lghi	%r1, -64
	vgmf	%v0, 19, 8
	vrepif	%v1, -2
.Lpqz_0_2_0_dilithium_BB5_1:
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE
	vl	%v2, 64(%r1,%r3), 4
	vl	%v4, 576(%r1,%r3), 4
	vl	%v22, 32(%r4), 3
	vl	%v25, 48(%r4), 3
	vl	%v3, 128(%r1,%r3), 4
	vl	%v7, 640(%r1,%r3), 4
	vmalf	%v6, %v22, %v4, %v2
	vmhf	%v4, %v4, %v25
	vl	%v19, 704(%r1,%r3), 4
	vl	%v5, 192(%r1,%r3), 4
	vmalf	%v6, %v4, %v0, %v6
	vmalf	%v4, %v22, %v7, %v3
	vmhf	%v7, %v7, %v25
	vl	%v27, 768(%r1,%r3), 4
	vl	%v21, 256(%r1,%r3), 4
	vmalf	%v20, %v7, %v0, %v4
	vmhf	%v7, %v19, %v25
	vl	%v26, 320(%r1,%r3), 4
	vl	%v28, 832(%r1,%r3), 4
	vl	%v29, 896(%r1,%r3), 4
	vmalf	%v4, %v3, %v1, %v20
	vmalf	%v3, %v22, %v19, %v5
	vmalf	%v19, %v7, %v0, %v3
	vmhf	%v7, %v27, %v25
	vl	%v23, 384(%r1,%r3), 4
	vl	%v17, 448(%r1,%r3), 4
	vl	%v24, 960(%r1,%r3), 4
	vmalf	%v3, %v22, %v27, %v21
	vmalf	%v7, %v7, %v0, %v3
	vmalf	%v3, %v21, %v1, %v7
	vmalf	%v21, %v22, %v28, %v26
	vmhf	%v27, %v28, %v25
	vmhf	%v28, %v29, %v25
	vl	%v16, 512(%r1,%r3), 4
	vl	%v18, 1024(%r1,%r3), 4
	vmalf	%v27, %v27, %v0, %v21
	vmalf	%v21, %v26, %v1, %v27
	vmalf	%v26, %v22, %v29, %v23
	vmalf	%v26, %v28, %v0, %v26
	vmalf	%v28, %v22, %v24, %v17
	vmhf	%v24, %v24, %v25
	vmalf	%v28, %v24, %v0, %v28
	vmalf	%v24, %v17, %v1, %v28
	vl	%v31, 80(%r4), 3
	vmalf	%v17, %v22, %v18, %v16
	vl	%v30, 64(%r4), 3
	vmhf	%v18, %v18, %v25
	vmalf	%v29, %v18, %v0, %v17
	vmhf	%v17, %v27, %v31
	vmhf	%v18, %v26, %v31
	vmhf	%v22, %v28, %v31
	vmalf	%v5, %v5, %v1, %v19
	vmalf	%v25, %v16, %v1, %v29
	vmalf	%v16, %v30, %v27, %v6
	vmalf	%v17, %v17, %v0, %v16
	vmalf	%v16, %v30, %v26, %v20
	vmalf	%v18, %v18, %v0, %v16
	vmalf	%v16, %v20, %v1, %v18
	vmalf	%v20, %v30, %v28, %v19
	vmalf	%v27, %v22, %v0, %v20
	vmalf	%v22, %v19, %v1, %v27
	vmalf	%v19, %v30, %v29, %v7
	vl	%v30, 112(%r4), 3
	vmhf	%v20, %v29, %v31
	vmalf	%v28, %v20, %v0, %v19
	vl	%v19, 96(%r4), 3
	vmhf	%v20, %v21, %v30
	vmalf	%v2, %v2, %v1, %v6
	vmalf	%v23, %v23, %v1, %v26
	vmalf	%v26, %v7, %v1, %v28
	vmalf	%v7, %v19, %v21, %v2
	vmalf	%v21, %v20, %v0, %v7
	vmalf	%v20, %v19, %v23, %v4
	vmalf	%v7, %v2, %v1, %v21
	vmhf	%v2, %v23, %v30
	vmhf	%v23, %v24, %v30
	vmalf	%v20, %v2, %v0, %v20
	vmalf	%v2, %v19, %v24, %v5
	vmalf	%v29, %v23, %v0, %v2
	vmalf	%v24, %v5, %v1, %v29
	vmhf	%v5, %v25, %v30
	vmalf	%v2, %v19, %v25, %v3
	vmalf	%v30, %v5, %v0, %v2
	vl	%v5, 144(%r4), 3
	vl	%v2, 128(%r4), 3
	vmhf	%v19, %v27, %v5
	vmalf	%v6, %v6, %v1, %v17
	vmalf	%v25, %v3, %v1, %v30
	vmalf	%v3, %v2, %v27, %v17
	vmalf	%v19, %v19, %v0, %v3
	vmalf	%v3, %v17, %v1, %v19
	vl	%v17, 176(%r4), 3
	vmhf	%v5, %v28, %v5
	vmalf	%v2, %v2, %v28, %v18
	vmalf	%v28, %v5, %v0, %v2
	vl	%v2, 160(%r4), 3
	vmalf	%v23, %v18, %v1, %v28
	vmhf	%v18, %v22, %v17
	vmalf	%v5, %v2, %v22, %v6
	vmalf	%v18, %v18, %v0, %v5
	vmhf	%v5, %v26, %v17
	vmalf	%v2, %v2, %v26, %v16
	vmalf	%v27, %v5, %v0, %v2
	vmalf	%v22, %v16, %v1, %v27
	vl	%v16, 208(%r4), 3
	vmalf	%v2, %v6, %v1, %v18
	vl	%v6, 192(%r4), 3
	vmhf	%v17, %v29, %v16
	vmhf	%v16, %v30, %v16
	vmalf	%v5, %v6, %v29, %v21
	vmalf	%v17, %v17, %v0, %v5
	vmalf	%v5, %v21, %v1, %v17
	vl	%v21, 240(%r4), 3
	vmalf	%v6, %v6, %v30, %v20
	vmalf	%v26, %v16, %v0, %v6
	vl	%v6, 224(%r4), 3
	vmalf	%v16, %v6, %v24, %v7
	vmhf	%v24, %v24, %v21
	vmalf	%v4, %v4, %v1, %v20
	vmalf	%v16, %v24, %v0, %v16
	vmalf	%v24, %v6, %v25, %v4
	vmalf	%v6, %v7, %v1, %v16
	vmhf	%v7, %v25, %v21
	vl	%v25, 304(%r4), 3
	vmalf	%v21, %v7, %v0, %v24
	vl	%v24, 272(%r4), 3
	vl	%v7, 256(%r4), 3
	vmhf	%v24, %v28, %v24
	vmalf	%v7, %v7, %v28, %v19
	vmalf	%v7, %v24, %v0, %v7
	vl	%v24, 288(%r4), 3
	vmalf	%v24, %v24, %v23, %v3
	vmhf	%v23, %v23, %v25
	vl	%v25, 336(%r4), 3
	vmhf	%v25, %v27, %v25
	vmalf	%v23, %v23, %v0, %v24
	vl	%v24, 320(%r4), 3
	vmalf	%v24, %v24, %v27, %v18
	vl	%v27, 368(%r4), 3
	vmalf	%v24, %v25, %v0, %v24
	vmalf	%v25, %v3, %v1, %v23
	vmalf	%v3, %v18, %v1, %v24
	vl	%v18, 352(%r4), 3
	vmalf	%v18, %v18, %v22, %v2
	vmhf	%v22, %v22, %v27
	vl	%v27, 400(%r4), 3
	vmalf	%v18, %v22, %v0, %v18
	vl	%v22, 384(%r4), 3
	vmalf	%v20, %v20, %v1, %v26
	vmalf	%v22, %v22, %v26, %v17
	vmhf	%v26, %v26, %v27
	vl	%v27, 432(%r4), 3
	vmalf	%v22, %v26, %v0, %v22
	vl	%v26, 416(%r4), 3
	vmalf	%v26, %v26, %v20, %v5
	vmhf	%v20, %v20, %v27
	vl	%v27, 464(%r4), 3
	vmalf	%v20, %v20, %v0, %v26
	vl	%v26, 448(%r4), 3
	vmalf	%v4, %v4, %v1, %v21
	vmalf	%v26, %v26, %v21, %v16
	vmhf	%v21, %v21, %v27
	vl	%v27, 496(%r4), 3
	vmalf	%v21, %v21, %v0, %v26
	vl	%v26, 480(%r4), 3
	vst	%v7, 64(%r1,%r2), 4
	vst	%v23, 192(%r1,%r2), 4
	vst	%v25, 256(%r1,%r2), 4
	vst	%v24, 320(%r1,%r2), 4
	vst	%v3, 384(%r1,%r2), 4
	vst	%v18, 448(%r1,%r2), 4
	vst	%v22, 576(%r1,%r2), 4
	vst	%v20, 704(%r1,%r2), 4
	vst	%v21, 832(%r1,%r2), 4
	vmalf	%v26, %v26, %v4, %v6
	vmhf	%v4, %v4, %v27
	vmalf	%v19, %v19, %v1, %v7
	vst	%v19, 128(%r1,%r2), 4
	vmalf	%v17, %v17, %v1, %v22
	vst	%v17, 640(%r1,%r2), 4
	vmalf	%v2, %v2, %v1, %v18
	vst	%v2, 512(%r1,%r2), 4
	vmalf	%v5, %v5, %v1, %v20
	vst	%v5, 768(%r1,%r2), 4
	vmalf	%v16, %v16, %v1, %v21
	vst	%v16, 896(%r1,%r2), 4
	vmalf	%v4, %v4, %v0, %v26
	vst	%v4, 960(%r1,%r2), 4
	vmalf	%v6, %v6, %v1, %v4
	vst	%v6, 1024(%r1,%r2), 4
	la	%r1, 16(%r1)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB5_1
	larl	%r5, .Lpqz_0_2_0_dilithium_CPI5_0
	vl	%v2, 0(%r5), 3
	larl	%r5, .Lpqz_0_2_0_dilithium_CPI5_1
	vl	%v3, 0(%r5), 3
	larl	%r1, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE
	lghi	%r3, -1024
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TAILS
	larl	%r5, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE
.Lpqz_0_2_0_dilithium_BB5_3:
	vl	%v4, 1024(%r3,%r2), 4
	vl	%v5, 1040(%r3,%r2), 4
	vl	%v16, 1056(%r3,%r2), 4
	vl	%v18, 1072(%r3,%r2), 4
	vl	%v25, 512(%r5), 3
	vl	%v30, 528(%r5), 3
	vl	%v19, 1120(%r3,%r2), 4
	vmalf	%v26, %v25, %v16, %v4
	vmhf	%v16, %v16, %v30
	vmalf	%v25, %v25, %v18, %v5
	vmhf	%v18, %v18, %v30
	vl	%v31, 560(%r5), 3
	vl	%v23, 1088(%r3,%r2), 4
	vl	%v28, 1136(%r3,%r2), 4
	vmalf	%v16, %v16, %v0, %v26
	vmalf	%v26, %v18, %v0, %v25
	vl	%v18, 544(%r5), 3
	vmalf	%v25, %v5, %v1, %v26
	vmhf	%v5, %v19, %v31
	vl	%v27, 1104(%r3,%r2), 4
	vmalf	%v30, %v18, %v19, %v23
	vmalf	%v19, %v5, %v0, %v30
	vmalf	%v5, %v23, %v1, %v19
	vmhf	%v23, %v28, %v31
	vl	%v7, 1152(%r3,%r2), 4
	vl	%v22, 1168(%r3,%r2), 4
	vl	%v29, 1184(%r3,%r2), 4
	vl	%v24, 1200(%r3,%r2), 4
	vl	%v30, 592(%r5), 3
	vmalf	%v18, %v18, %v28, %v27
	vmalf	%v28, %v23, %v0, %v18
	vmalf	%v23, %v27, %v1, %v28
	vl	%v27, 576(%r5), 3
	vmalf	%v18, %v27, %v29, %v7
	vmalf	%v27, %v27, %v24, %v22
	vmhf	%v24, %v24, %v30
	vl	%v6, 1216(%r3,%r2), 4
	vl	%v20, 1232(%r3,%r2), 4
	vl	%v17, 1248(%r3,%r2), 4
	vl	%v21, 1264(%r3,%r2), 4
	vmhf	%v29, %v29, %v30
	vmalf	%v27, %v24, %v0, %v27
	vl	%v24, 608(%r5), 3
	vl	%v30, 624(%r5), 3
	vmalf	%v18, %v29, %v0, %v18
	vmalf	%v29, %v24, %v17, %v6
	vmhf	%v17, %v17, %v30
	vmalf	%v24, %v24, %v21, %v20
	vmhf	%v21, %v21, %v30
	vmalf	%v17, %v17, %v0, %v29
	vmalf	%v24, %v21, %v0, %v24
	vl	%v21, 2048(%r3,%r1), 3
	vl	%v29, 2064(%r3,%r1), 3
	vl	%v30, 2096(%r3,%r1), 3
	vmalf	%v21, %v21, %v26, %v16
	vmhf	%v26, %v26, %v29
	vmalf	%v21, %v26, %v0, %v21
	vl	%v26, 2080(%r3,%r1), 3
	vmalf	%v4, %v4, %v1, %v16
	vmalf	%v29, %v26, %v25, %v4
	vmalf	%v26, %v16, %v1, %v21
	la	%r5, 128(%r5)
	vmhf	%v16, %v25, %v30
	vl	%v25, 2112(%r3,%r1), 3
	vmrhg	%v30, %v21, %v26
	vmalf	%v16, %v16, %v0, %v29
	vl	%v29, 2128(%r3,%r1), 3
	vmalf	%v25, %v25, %v28, %v19
	vmhf	%v28, %v28, %v29
	vl	%v29, 2160(%r3,%r1), 3
	vmalf	%v25, %v28, %v0, %v25
	vl	%v28, 2144(%r3,%r1), 3
	vmalf	%v28, %v28, %v23, %v5
	vmhf	%v23, %v23, %v29
	vl	%v29, 2192(%r3,%r1), 3
	vmrlg	%v31, %v21, %v26
	vmalf	%v23, %v23, %v0, %v28
	vl	%v28, 2176(%r3,%r1), 3
	vmalf	%v22, %v22, %v1, %v27
	vmalf	%v28, %v28, %v27, %v18
	vmhf	%v27, %v27, %v29
	vl	%v29, 2224(%r3,%r1), 3
	vmalf	%v27, %v27, %v0, %v28
	vl	%v28, 2208(%r3,%r1), 3
	vmalf	%v7, %v7, %v1, %v18
	vmalf	%v28, %v28, %v22, %v7
	vmhf	%v22, %v22, %v29
	vl	%v29, 2256(%r3,%r1), 3
	vmalf	%v28, %v22, %v0, %v28
	vl	%v22, 2240(%r3,%r1), 3
	vmalf	%v20, %v20, %v1, %v24
	vmalf	%v22, %v22, %v24, %v17
	vmhf	%v24, %v24, %v29
	vmalf	%v6, %v6, %v1, %v17
	vmalf	%v24, %v24, %v0, %v22
	vl	%v22, 2288(%r3,%r1), 3
	vmalf	%v29, %v17, %v1, %v24
	vl	%v17, 2272(%r3,%r1), 3
	vmalf	%v19, %v19, %v1, %v25
	vmalf	%v7, %v7, %v1, %v28
	vmalf	%v17, %v17, %v20, %v6
	vmhf	%v20, %v20, %v22
	vmrhg	%v8, %v25, %v19
	vmrlg	%v9, %v25, %v19
	vmrhg	%v22, %v28, %v7
	vmrlg	%v25, %v28, %v7
	vl	%v28, 256(%r4), 3
	vmalf	%v5, %v5, %v1, %v23
	vmrlg	%v10, %v23, %v5
	vmalf	%v18, %v18, %v1, %v27
	vmalf	%v20, %v20, %v0, %v17
	vmrhg	%v26, %v27, %v18
	vmrlg	%v27, %v27, %v18
	vmrhg	%v17, %v24, %v29
	vmrlg	%v18, %v24, %v29
	vl	%v24, 240(%r4), 3
	vl	%v29, 336(%r4), 3
	vmhf	%v28, %v10, %v28
	vmrhg	%v19, %v23, %v5
	vl	%v23, 96(%r4), 3
	vmalf	%v24, %v24, %v10, %v19
	vmalf	%v24, %v28, %v0, %v24
	vl	%v28, 320(%r4), 3
	vmalf	%v28, %v28, %v27, %v26
	vmhf	%v27, %v27, %v29
	vl	%v29, 416(%r4), 3
	vmalf	%v6, %v6, %v1, %v20
	vmrhg	%v5, %v20, %v6
	vmrlg	%v7, %v20, %v6
	vl	%v6, 16(%r4), 3
	vl	%v20, 80(%r4), 3
	vmalf	%v27, %v27, %v0, %v28
	vmalf	%v28, %v26, %v1, %v27
	vl	%v26, 400(%r4), 3
	vmalf	%v4, %v4, %v1, %v16
	vmrhg	%v21, %v16, %v4
	vmrlg	%v16, %v16, %v4
	vl	%v4, 0(%r4), 3
	vmhf	%v6, %v31, %v6
	vmalf	%v26, %v26, %v25, %v22
	vmhf	%v25, %v25, %v29
	vmalf	%v4, %v4, %v31, %v30
	vmalf	%v4, %v6, %v0, %v4
	vmalf	%v6, %v30, %v1, %v4
	vmalf	%v29, %v25, %v0, %v26
	vl	%v25, 496(%r4), 3
	vmalf	%v30, %v22, %v1, %v29
	vl	%v22, 480(%r4), 3
	vmalf	%v22, %v22, %v18, %v17
	vmhf	%v18, %v18, %v25
	vmalf	%v20, %v20, %v16, %v21
	vmhf	%v16, %v16, %v23
	vl	%v23, 176(%r4), 3
	vmalf	%v18, %v18, %v0, %v22
	vl	%v22, 576(%r4), 3
	vmalf	%v31, %v17, %v1, %v18
	vl	%v17, 560(%r4), 3
	vmalf	%v16, %v16, %v0, %v20
	vl	%v20, 160(%r4), 3
	vmhf	%v23, %v9, %v23
	vmalf	%v17, %v17, %v7, %v5
	vmhf	%v7, %v7, %v22
	vmalf	%v20, %v20, %v9, %v8
	vlr	%v9, %v3
	vmalf	%v20, %v23, %v0, %v20
	vmalf	%v23, %v8, %v1, %v20
	vlr	%v8, %v2
	vmalf	%v7, %v7, %v0, %v17
	vmalf	%v5, %v5, %v1, %v7
	vperm	%v10, %v4, %v6, %v8
	vperm	%v11, %v4, %v6, %v9
	vperm	%v4, %v7, %v5, %v8
	vperm	%v5, %v7, %v5, %v9
	vl	%v7, 48(%r4), 3
	vmalf	%v21, %v21, %v1, %v16
	vperm	%v26, %v16, %v21, %v8
	vperm	%v12, %v16, %v21, %v9
	vperm	%v6, %v18, %v31, %v8
	vperm	%v16, %v18, %v31, %v9
	vl	%v18, 32(%r4), 3
	vl	%v31, 352(%r4), 3
	vmhf	%v7, %v11, %v7
	vmlf	%v18, %v18, %v11
	vperm	%v21, %v27, %v28, %v8
	vperm	%v25, %v27, %v28, %v9
	vl	%v28, 144(%r4), 3
	vmalf	%v27, %v7, %v0, %v18
	vl	%v18, 128(%r4), 3
	vl	%v7, 64(%r4), 3
	vmhf	%v18, %v12, %v18
	vperm	%v13, %v20, %v23, %v8
	vperm	%v23, %v20, %v23, %v9
	vl	%v20, 112(%r4), 3
	vmlf	%v20, %v20, %v12
	vmalf	%v20, %v18, %v0, %v20
	vl	%v18, 208(%r4), 3
	vmalf	%v19, %v19, %v1, %v24
	vperm	%v22, %v24, %v19, %v8
	vperm	%v24, %v24, %v19, %v9
	vperm	%v17, %v29, %v30, %v8
	vperm	%v19, %v29, %v30, %v9
	vl	%v29, 192(%r4), 3
	vl	%v30, 288(%r4), 3
	vmhf	%v18, %v23, %v18
	vmlf	%v23, %v29, %v23
	vmalf	%v7, %v7, %v10, %v27
	vst	%v7, 1024(%r3,%r2), 4
	vmalf	%v29, %v18, %v0, %v23
	vl	%v18, 224(%r4), 3
	vmalf	%v23, %v27, %v1, %v7
	vst	%v23, 1040(%r3,%r2), 4
	vmhf	%v27, %v24, %v30
	vl	%v30, 272(%r4), 3
	vmlf	%v24, %v30, %v24
	vmalf	%v27, %v27, %v0, %v24
	vmalf	%v24, %v28, %v26, %v20
	vl	%v28, 304(%r4), 3
	vl	%v26, 368(%r4), 3
	vst	%v24, 1056(%r3,%r2), 4
	vmalf	%v18, %v18, %v13, %v29
	vst	%v18, 1088(%r3,%r2), 4
	vmhf	%v30, %v25, %v26
	vmalf	%v26, %v29, %v1, %v18
	vl	%v29, 384(%r4), 3
	vst	%v26, 1104(%r3,%r2), 4
	vmlf	%v25, %v31, %v25
	vmalf	%v22, %v28, %v22, %v27
	vl	%v28, 448(%r4), 3
	vst	%v22, 1120(%r3,%r2), 4
	vmalf	%v25, %v30, %v0, %v25
	vmalf	%v21, %v29, %v21, %v25
	vl	%v29, 432(%r4), 3
	vst	%v21, 1152(%r3,%r2), 4
	vmhf	%v28, %v19, %v28
	vmlf	%v19, %v29, %v19
	vl	%v29, 512(%r4), 3
	vmalf	%v19, %v28, %v0, %v19
	vl	%v28, 464(%r4), 3
	vmalf	%v17, %v28, %v17, %v19
	vl	%v28, 528(%r4), 3
	vst	%v17, 1184(%r3,%r2), 4
	vmhf	%v28, %v16, %v28
	vmlf	%v16, %v29, %v16
	vl	%v29, 592(%r4), 3
	vmalf	%v16, %v28, %v0, %v16
	vl	%v28, 544(%r4), 3
	vmalf	%v6, %v28, %v6, %v16
	vl	%v28, 608(%r4), 3
	vst	%v6, 1216(%r3,%r2), 4
	vmhf	%v28, %v5, %v28
	vmlf	%v5, %v29, %v5
	vmalf	%v5, %v28, %v0, %v5
	vl	%v28, 624(%r4), 3
	la	%r4, 640(%r4)
	vmalf	%v25, %v25, %v1, %v21
	vst	%v25, 1168(%r3,%r2), 4
	vmalf	%v20, %v20, %v1, %v24
	vst	%v20, 1072(%r3,%r2), 4
	vmalf	%v16, %v16, %v1, %v6
	vst	%v16, 1232(%r3,%r2), 4
	vmalf	%v27, %v27, %v1, %v22
	vst	%v27, 1136(%r3,%r2), 4
	vmalf	%v19, %v19, %v1, %v17
	vst	%v19, 1200(%r3,%r2), 4
	vmalf	%v4, %v28, %v4, %v5
	vst	%v4, 1248(%r3,%r2), 4
	vmalf	%v5, %v5, %v1, %v4
	vst	%v5, 1264(%r3,%r2), 4
	la	%r3, 256(%r3)
	cgijlh	%r3, 0, .Lpqz_0_2_0_dilithium_BB5_3
	ld	%f8, 40(%r15)
	ld	%f9, 32(%r15)
	ld	%f10, 24(%r15)
	ld	%f11, 16(%r15)
	ld	%f12, 8(%r15)
	ld	%f13, 0(%r15)
	aghi	%r15, 48
	br	%r14
.Lpqz_0_2_0_dilithium_func_end5:
	.size	pqz_0_2_0_dilithium_ntt, .Lpqz_0_2_0_dilithium_func_end5-pqz_0_2_0_dilithium_ntt
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI6_0:
	.byte	7
	.byte	6
	.byte	5
	.byte	15
	.byte	14
	.byte	13
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.section	.text.pqz_0_2_0_dilithium_pack_eta2,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_pack_eta2
	.hidden	pqz_0_2_0_dilithium_pack_eta2
	.p2align	4
	.type	pqz_0_2_0_dilithium_pack_eta2,@function
pqz_0_2_0_dilithium_pack_eta2:
	.cfi_startproc
	vl	%v3, 0(%r3), 4
	vrepib	%v2, 2
	vsb	%v4, %v2, %v3
	vesrlh	%v5, %v4, 8
	vrepih	%v3, 56
	verimh	%v5, %v4, %v3, 3
	vesrlf	%v6, %v5, 16
	vrepif	%v4, 4032
	verimf	%v6, %v5, %v4, 6
	vesrlg	%v7, %v6, 32
	vgmg	%v5, 40, 51
	verimg	%v7, %v6, %v5, 12
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI6_0
	vl	%v0, 0(%r1), 3
	vgbm	%v1, 0
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 0(%r2)
	vl	%v6, 16(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	lhi	%r0, 11
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 6(%r2)
	vl	%v6, 32(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 12(%r2)
	vl	%v6, 48(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 18(%r2)
	vl	%v6, 64(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 24(%r2)
	vl	%v6, 80(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 30(%r2)
	vl	%v6, 96(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 36(%r2)
	vl	%v6, 112(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 42(%r2)
	vl	%v6, 128(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 48(%r2)
	vl	%v6, 144(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 54(%r2)
	vl	%v6, 160(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 60(%r2)
	vl	%v6, 176(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 66(%r2)
	vl	%v6, 192(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 72(%r2)
	vl	%v6, 208(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vst	%v6, 78(%r2)
	vl	%v6, 224(%r3), 4
	vsb	%v6, %v2, %v6
	vesrlh	%v7, %v6, 8
	verimh	%v7, %v6, %v3, 3
	vesrlf	%v6, %v7, 16
	verimf	%v6, %v7, %v4, 6
	vesrlg	%v7, %v6, 32
	verimg	%v7, %v6, %v5, 12
	vperm	%v6, %v7, %v1, %v0
	vstl	%v6, %r0, 84(%r2)
	vl	%v6, 240(%r3), 4
	lhi	%r0, 5
	vsb	%v2, %v2, %v6
	vesrlh	%v6, %v2, 8
	verimh	%v6, %v2, %v3, 3
	vesrlf	%v2, %v6, 16
	verimf	%v2, %v6, %v4, 6
	vesrlg	%v3, %v2, 32
	verimg	%v3, %v2, %v5, 12
	vperm	%v0, %v3, %v1, %v0
	vstl	%v0, %r0, 90(%r2)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end6:
	.size	pqz_0_2_0_dilithium_pack_eta2, .Lpqz_0_2_0_dilithium_func_end6-pqz_0_2_0_dilithium_pack_eta2
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI7_0:
	.byte	1
	.byte	3
	.byte	5
	.byte	7
	.byte	9
	.byte	11
	.byte	13
	.byte	15
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.section	.text.pqz_0_2_0_dilithium_pack_eta4,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_pack_eta4
	.hidden	pqz_0_2_0_dilithium_pack_eta4
	.p2align	4
	.type	pqz_0_2_0_dilithium_pack_eta4,@function
pqz_0_2_0_dilithium_pack_eta4:
	.cfi_startproc
	vl	%v3, 0(%r3), 4
	vrepib	%v2, 4
	vsb	%v4, %v2, %v3
	vesrlh	%v5, %v4, 8
	vrepih	%v3, 240
	verimh	%v5, %v4, %v3, 4
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI7_0
	vl	%v0, 0(%r1), 3
	vgbm	%v1, 0
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 0(%r2)
	vl	%v4, 16(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 8(%r2)
	vl	%v4, 32(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	lhi	%r0, 7
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 16(%r2)
	vl	%v4, 48(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 24(%r2)
	vl	%v4, 64(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 32(%r2)
	vl	%v4, 80(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 40(%r2)
	vl	%v4, 96(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 48(%r2)
	vl	%v4, 112(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 56(%r2)
	vl	%v4, 128(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 64(%r2)
	vl	%v4, 144(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 72(%r2)
	vl	%v4, 160(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 80(%r2)
	vl	%v4, 176(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 88(%r2)
	vl	%v4, 192(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 96(%r2)
	vl	%v4, 208(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 104(%r2)
	vl	%v4, 224(%r3), 4
	vsb	%v4, %v2, %v4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v3, 4
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 112(%r2)
	vl	%v4, 240(%r3), 4
	vsb	%v2, %v2, %v4
	vesrlh	%v4, %v2, 8
	verimh	%v4, %v2, %v3, 4
	vperm	%v0, %v4, %v1, %v0
	vstl	%v0, %r0, 120(%r2)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end7:
	.size	pqz_0_2_0_dilithium_pack_eta4, .Lpqz_0_2_0_dilithium_func_end7-pqz_0_2_0_dilithium_pack_eta4
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI8_0:
	.byte	1
	.byte	3
	.byte	5
	.byte	7
	.byte	9
	.byte	11
	.byte	13
	.byte	15
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.section	.text.pqz_0_2_0_dilithium_pack_w1_4,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_pack_w1_4
	.hidden	pqz_0_2_0_dilithium_pack_w1_4
	.p2align	4
	.type	pqz_0_2_0_dilithium_pack_w1_4,@function
pqz_0_2_0_dilithium_pack_w1_4:
	.cfi_startproc
	vl	%v3, 0(%r3), 4
	vesrlh	%v4, %v3, 8
	vrepih	%v2, 240
	verimh	%v4, %v3, %v2, 4
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI8_0
	vl	%v0, 0(%r1), 3
	vgbm	%v1, 0
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 0(%r2)
	vl	%v3, 16(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 8(%r2)
	vl	%v3, 32(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 16(%r2)
	vl	%v3, 48(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 24(%r2)
	vl	%v3, 64(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 32(%r2)
	vl	%v3, 80(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 40(%r2)
	vl	%v3, 96(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 48(%r2)
	vl	%v3, 112(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	lhi	%r0, 7
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 56(%r2)
	vl	%v3, 128(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 64(%r2)
	vl	%v3, 144(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 72(%r2)
	vl	%v3, 160(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 80(%r2)
	vl	%v3, 176(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 88(%r2)
	vl	%v3, 192(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 96(%r2)
	vl	%v3, 208(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 104(%r2)
	vl	%v3, 224(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v3, %v4, %v1, %v0
	vst	%v3, 112(%r2)
	vl	%v3, 240(%r3), 4
	vesrlh	%v4, %v3, 8
	verimh	%v4, %v3, %v2, 4
	vperm	%v0, %v4, %v1, %v0
	vstl	%v0, %r0, 120(%r2)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end8:
	.size	pqz_0_2_0_dilithium_pack_w1_4, .Lpqz_0_2_0_dilithium_func_end8-pqz_0_2_0_dilithium_pack_w1_4
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI9_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	7
	.byte	6
	.byte	5
	.byte	11
	.byte	10
	.byte	9
	.byte	15
	.byte	14
	.byte	13
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.section	.text.pqz_0_2_0_dilithium_pack_w1_6,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_pack_w1_6
	.hidden	pqz_0_2_0_dilithium_pack_w1_6
	.p2align	4
	.type	pqz_0_2_0_dilithium_pack_w1_6,@function
pqz_0_2_0_dilithium_pack_w1_6:
	.cfi_startproc
	vl	%v3, 0(%r3), 4
	vesrlh	%v4, %v3, 8
	vrepih	%v2, 4032
	verimh	%v4, %v3, %v2, 6
	vesrlf	%v5, %v4, 16
	vgmf	%v3, 8, 19
	verimf	%v5, %v4, %v3, 12
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI9_0
	vl	%v0, 0(%r1), 3
	vgbm	%v1, 0
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 0(%r2)
	vl	%v4, 16(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 12(%r2)
	vl	%v4, 32(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	lhi	%r0, 11
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 24(%r2)
	vl	%v4, 48(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 36(%r2)
	vl	%v4, 64(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 48(%r2)
	vl	%v4, 80(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 60(%r2)
	vl	%v4, 96(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 72(%r2)
	vl	%v4, 112(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 84(%r2)
	vl	%v4, 128(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 96(%r2)
	vl	%v4, 144(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 108(%r2)
	vl	%v4, 160(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 120(%r2)
	vl	%v4, 176(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 132(%r2)
	vl	%v4, 192(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 144(%r2)
	vl	%v4, 208(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 156(%r2)
	vl	%v4, 224(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v4, %v5, 16
	verimf	%v4, %v5, %v3, 12
	vperm	%v4, %v4, %v1, %v0
	vst	%v4, 168(%r2)
	vl	%v4, 240(%r3), 4
	vesrlh	%v5, %v4, 8
	verimh	%v5, %v4, %v2, 6
	vesrlf	%v2, %v5, 16
	verimf	%v2, %v5, %v3, 12
	vperm	%v0, %v2, %v1, %v0
	vstl	%v0, %r0, 180(%r2)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end9:
	.size	pqz_0_2_0_dilithium_pack_w1_6, .Lpqz_0_2_0_dilithium_func_end9-pqz_0_2_0_dilithium_pack_w1_6
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI10_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	16
	.byte	11
	.byte	10
	.byte	9
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
.Lpqz_0_2_0_dilithium_CPI10_1:
	.byte	16
	.byte	16
	.byte	7
	.byte	6
	.byte	5
	.byte	16
	.byte	15
	.byte	14
	.byte	13
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
.Lpqz_0_2_0_dilithium_CPI10_2:
	.long	0
	.long	2
	.long	4
	.long	6
	.section	.text.pqz_0_2_0_dilithium_pack_z18,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_pack_z18
	.hidden	pqz_0_2_0_dilithium_pack_z18
	.p2align	4
	.type	pqz_0_2_0_dilithium_pack_z18,@function
pqz_0_2_0_dilithium_pack_z18:
	.cfi_startproc
	larl	%r4, .Lpqz_0_2_0_dilithium_CPI10_2
	vl	%v4, 0(%r4), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI10_0
	vl	%v0, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI10_1
	vl	%v1, 0(%r1), 3
	lghi	%r1, -896
	lgr	%r4, %r2
	vgbm	%v2, 0
	vgmf	%v3, 14, 14
.Lpqz_0_2_0_dilithium_BB10_1:
	vl	%v5, 896(%r1,%r3), 4
	vl	%v7, 912(%r1,%r3), 4
	vsf	%v5, %v3, %v5
	vsf	%v7, %v3, %v7
	veslvf	%v5, %v5, %v4
	veslvf	%v7, %v7, %v4
	vperm	%v6, %v5, %v2, %v0
	vperm	%v5, %v5, %v2, %v1
	vperm	%v16, %v7, %v2, %v0
	vperm	%v7, %v7, %v2, %v1
	vo	%v5, %v5, %v6
	vo	%v6, %v7, %v16
	vl	%v7, 928(%r1,%r3), 4
	vsf	%v7, %v3, %v7
	veslvf	%v7, %v7, %v4
	vst	%v5, 0(%r4)
	vperm	%v16, %v7, %v2, %v0
	vperm	%v5, %v7, %v2, %v1
	vl	%v7, 944(%r1,%r3), 4
	vsf	%v7, %v3, %v7
	veslvf	%v7, %v7, %v4
	vst	%v6, 9(%r4)
	vperm	%v6, %v7, %v2, %v0
	vperm	%v7, %v7, %v2, %v1
	vo	%v6, %v7, %v6
	vl	%v7, 960(%r1,%r3), 4
	vo	%v5, %v5, %v16
	vst	%v5, 18(%r4)
	vst	%v6, 27(%r4)
	vsf	%v7, %v3, %v7
	veslvf	%v5, %v7, %v4
	vperm	%v7, %v5, %v2, %v0
	vperm	%v5, %v5, %v2, %v1
	vo	%v5, %v5, %v7
	vl	%v7, 976(%r1,%r3), 4
	vst	%v5, 36(%r4)
	vl	%v5, 992(%r1,%r3), 4
	vsf	%v6, %v3, %v7
	veslvf	%v6, %v6, %v4
	vperm	%v7, %v6, %v2, %v0
	vperm	%v6, %v6, %v2, %v1
	vo	%v6, %v6, %v7
	vst	%v6, 45(%r4)
	vl	%v6, 1008(%r1,%r3), 4
	la	%r1, 128(%r1)
	vsf	%v5, %v3, %v5
	veslvf	%v5, %v5, %v4
	vperm	%v7, %v5, %v2, %v0
	vperm	%v5, %v5, %v2, %v1
	vsf	%v6, %v3, %v6
	vo	%v5, %v5, %v7
	vst	%v5, 54(%r4)
	veslvf	%v6, %v6, %v4
	vperm	%v7, %v6, %v2, %v0
	vperm	%v5, %v6, %v2, %v1
	vo	%v5, %v5, %v7
	vst	%v5, 63(%r4)
	la	%r4, 72(%r4)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB10_1
	vl	%v4, 896(%r3), 4
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI10_2
	vl	%v5, 0(%r1), 3
	lhi	%r0, 8
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 504(%r2)
	vl	%v4, 912(%r3), 4
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 513(%r2)
	vl	%v4, 928(%r3), 4
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 522(%r2)
	vl	%v4, 944(%r3), 4
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 531(%r2)
	vl	%v4, 960(%r3), 4
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 540(%r2)
	vl	%v4, 976(%r3), 4
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 549(%r2)
	vl	%v4, 992(%r3), 4
	vsf	%v4, %v3, %v4
	veslvf	%v4, %v4, %v5
	vperm	%v6, %v4, %v2, %v0
	vperm	%v4, %v4, %v2, %v1
	vo	%v4, %v4, %v6
	vst	%v4, 558(%r2)
	vl	%v4, 1008(%r3), 4
	vsf	%v3, %v3, %v4
	veslvf	%v3, %v3, %v5
	vperm	%v0, %v3, %v2, %v0
	vperm	%v1, %v3, %v2, %v1
	vo	%v0, %v1, %v0
	vstl	%v0, %r0, 567(%r2)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end10:
	.size	pqz_0_2_0_dilithium_pack_z18, .Lpqz_0_2_0_dilithium_func_end10-pqz_0_2_0_dilithium_pack_z18
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI11_0:
	.byte	7
	.byte	6
	.byte	5
	.byte	4
	.byte	3
	.byte	15
	.byte	14
	.byte	13
	.byte	12
	.byte	11
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.section	.text.pqz_0_2_0_dilithium_pack_z20,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_pack_z20
	.hidden	pqz_0_2_0_dilithium_pack_z20
	.p2align	4
	.type	pqz_0_2_0_dilithium_pack_z20,@function
pqz_0_2_0_dilithium_pack_z20:
	.cfi_startproc
	vl	%v3, 0(%r3), 4
	vgmf	%v2, 12, 12
	vsf	%v4, %v2, %v3
	vesrlg	%v5, %v4, 32
	vgmg	%v3, 24, 43
	verimg	%v5, %v4, %v3, 20
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI11_0
	vl	%v0, 0(%r1), 3
	vgbm	%v1, 0
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 0(%r2)
	vl	%v4, 16(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 10(%r2)
	vl	%v4, 32(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	lhi	%r0, 9
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 20(%r2)
	vl	%v4, 48(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 30(%r2)
	vl	%v4, 64(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 40(%r2)
	vl	%v4, 80(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 50(%r2)
	vl	%v4, 96(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 60(%r2)
	vl	%v4, 112(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 70(%r2)
	vl	%v4, 128(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 80(%r2)
	vl	%v4, 144(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 90(%r2)
	vl	%v4, 160(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 100(%r2)
	vl	%v4, 176(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 110(%r2)
	vl	%v4, 192(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 120(%r2)
	vl	%v4, 208(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 130(%r2)
	vl	%v4, 224(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 140(%r2)
	vl	%v4, 240(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 150(%r2)
	vl	%v4, 256(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 160(%r2)
	vl	%v4, 272(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 170(%r2)
	vl	%v4, 288(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 180(%r2)
	vl	%v4, 304(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 190(%r2)
	vl	%v4, 320(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 200(%r2)
	vl	%v4, 336(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 210(%r2)
	vl	%v4, 352(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 220(%r2)
	vl	%v4, 368(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 230(%r2)
	vl	%v4, 384(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 240(%r2)
	vl	%v4, 400(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 250(%r2)
	vl	%v4, 416(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 260(%r2)
	vl	%v4, 432(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 270(%r2)
	vl	%v4, 448(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 280(%r2)
	vl	%v4, 464(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 290(%r2)
	vl	%v4, 480(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 300(%r2)
	vl	%v4, 496(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 310(%r2)
	vl	%v4, 512(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 320(%r2)
	vl	%v4, 528(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 330(%r2)
	vl	%v4, 544(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 340(%r2)
	vl	%v4, 560(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 350(%r2)
	vl	%v4, 576(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 360(%r2)
	vl	%v4, 592(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 370(%r2)
	vl	%v4, 608(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 380(%r2)
	vl	%v4, 624(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 390(%r2)
	vl	%v4, 640(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 400(%r2)
	vl	%v4, 656(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 410(%r2)
	vl	%v4, 672(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 420(%r2)
	vl	%v4, 688(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 430(%r2)
	vl	%v4, 704(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 440(%r2)
	vl	%v4, 720(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 450(%r2)
	vl	%v4, 736(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 460(%r2)
	vl	%v4, 752(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 470(%r2)
	vl	%v4, 768(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 480(%r2)
	vl	%v4, 784(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 490(%r2)
	vl	%v4, 800(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 500(%r2)
	vl	%v4, 816(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 510(%r2)
	vl	%v4, 832(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 520(%r2)
	vl	%v4, 848(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 530(%r2)
	vl	%v4, 864(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 540(%r2)
	vl	%v4, 880(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 550(%r2)
	vl	%v4, 896(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 560(%r2)
	vl	%v4, 912(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 570(%r2)
	vl	%v4, 928(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 580(%r2)
	vl	%v4, 944(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 590(%r2)
	vl	%v4, 960(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 600(%r2)
	vl	%v4, 976(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 610(%r2)
	vl	%v4, 992(%r3), 4
	vsf	%v4, %v2, %v4
	vesrlg	%v5, %v4, 32
	verimg	%v5, %v4, %v3, 20
	vperm	%v4, %v5, %v1, %v0
	vst	%v4, 620(%r2)
	vl	%v4, 1008(%r3), 4
	vsf	%v2, %v2, %v4
	vesrlg	%v4, %v2, 32
	verimg	%v4, %v2, %v3, 20
	vperm	%v0, %v4, %v1, %v0
	vstl	%v0, %r0, 630(%r2)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end11:
	.size	pqz_0_2_0_dilithium_pack_z20, .Lpqz_0_2_0_dilithium_func_end11-pqz_0_2_0_dilithium_pack_z20
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI12_0:
	.byte	7
	.byte	6
	.byte	5
	.byte	4
	.byte	3
	.byte	15
	.byte	14
	.byte	13
	.byte	12
	.byte	11
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
.Lpqz_0_2_0_dilithium_CPI12_1:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	16
	.byte	16
	.byte	11
	.byte	10
	.byte	9
	.byte	8
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
	.byte	16
.Lpqz_0_2_0_dilithium_CPI12_2:
	.byte	16
	.byte	16
	.byte	16
	.byte	7
	.byte	6
	.byte	5
	.byte	4
	.byte	16
	.byte	16
	.byte	15
	.byte	14
	.byte	13
	.byte	12
	.byte	16
	.byte	16
	.byte	16
.Lpqz_0_2_0_dilithium_CPI12_3:
	.byte	0
	.byte	127
	.byte	224
	.byte	1
	.byte	0
	.byte	127
	.byte	224
	.byte	1
	.byte	0
	.byte	127
	.byte	224
	.byte	1
	.byte	0
	.byte	127
	.byte	224
	.byte	1
.Lpqz_0_2_0_dilithium_CPI12_4:
	.long	0
	.long	2
	.long	4
	.long	6
	.section	.text.pqz_0_2_0_dilithium_power2round,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_power2round
	.hidden	pqz_0_2_0_dilithium_power2round
	.p2align	4
	.type	pqz_0_2_0_dilithium_power2round,@function
pqz_0_2_0_dilithium_power2round:
	.cfi_startproc
	stmg	%r12, %r15, 96(%r15)
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI12_0
	larl	%r14, .Lpqz_0_2_0_dilithium_CPI12_4
	vl	%v2, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI12_1
	vl	%v18, 0(%r14), 3
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI12_2
	vl	%v3, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI12_3
	vgmf	%v6, 12, 21
	vgmg	%v7, 24, 43
	vrepih	%v16, 8191
	vgmf	%v17, 6, 18
	vl	%v4, 0(%r1), 3
	lghi	%r1, -896
	lgr	%r14, %r5
	lgr	%r13, %r2
	lgr	%r12, %r3
	vgbm	%v0, 0
	vrepif	%v5, 4095
.Lpqz_0_2_0_dilithium_BB12_1:
	vl	%v19, 0(%r14), 4
	vl	%v23, 896(%r1,%r4), 4
	vuplb	%v20, %v19
	vuphb	%v19, %v19
	vuplhw	%v21, %v19
	vuphh	%v19, %v19
	vaf	%v19, %v23, %v19
	vaf	%v23, %v19, %v4
	vmnlf	%v19, %v19, %v23
	vl	%v23, 912(%r1,%r4), 4
	vaf	%v21, %v23, %v21
	vaf	%v23, %v21, %v4
	vmnlf	%v21, %v21, %v23
	vl	%v23, 928(%r1,%r4), 4
	vuplhw	%v22, %v20
	vuphh	%v20, %v20
	vaf	%v20, %v23, %v20
	vaf	%v23, %v20, %v4
	vmnlf	%v20, %v20, %v23
	vl	%v23, 944(%r1,%r4), 4
	vl	%v28, 976(%r1,%r4), 4
	vaf	%v22, %v23, %v22
	vl	%v27, 960(%r1,%r4), 4
	vaf	%v19, %v19, %v5
	vaf	%v21, %v21, %v5
	vaf	%v23, %v22, %v4
	vmnlf	%v22, %v22, %v23
	vesraf	%v23, %v19, 13
	vesraf	%v24, %v21, 13
	vpkf	%v19, %v19, %v21
	vpkf	%v23, %v23, %v24
	vnc	%v19, %v16, %v19
	vaf	%v20, %v20, %v5
	vaf	%v22, %v22, %v5
	vesrlf	%v24, %v23, 16
	vesrlf	%v21, %v19, 16
	verimf	%v24, %v23, %v6, 10
	vesraf	%v23, %v20, 13
	verimf	%v21, %v19, %v17, 13
	vesraf	%v19, %v22, 13
	vpkf	%v19, %v23, %v19
	vesrlf	%v23, %v19, 16
	verimf	%v23, %v19, %v6, 10
	vpkf	%v19, %v20, %v22
	vnc	%v19, %v16, %v19
	vesrlf	%v22, %v19, 16
	verimf	%v22, %v19, %v17, 13
	vl	%v19, 16(%r14), 4
	la	%r14, 32(%r14)
	vuplb	%v25, %v19
	vuphb	%v19, %v19
	vuplhw	%v26, %v19
	vuphh	%v19, %v19
	vaf	%v26, %v28, %v26
	vaf	%v19, %v27, %v19
	vaf	%v28, %v26, %v4
	vesrlg	%v20, %v24, 32
	veslvf	%v21, %v21, %v18
	vaf	%v27, %v19, %v4
	vmnlf	%v26, %v26, %v28
	vl	%v28, 992(%r1,%r4), 4
	verimg	%v20, %v24, %v7, 20
	vuphh	%v24, %v25
	vmnlf	%v19, %v19, %v27
	vperm	%v27, %v21, %v0, %v1
	vperm	%v21, %v21, %v0, %v3
	vaf	%v24, %v28, %v24
	vo	%v21, %v21, %v27
	vl	%v27, 1008(%r1,%r4), 4
	vst	%v21, 0(%r12)
	la	%r1, 128(%r1)
	vaf	%v28, %v24, %v4
	vuplhw	%v25, %v25
	vmnlf	%v24, %v24, %v28
	vesrlg	%v28, %v23, 32
	veslvf	%v22, %v22, %v18
	vaf	%v25, %v27, %v25
	verimg	%v28, %v23, %v7, 20
	vaf	%v19, %v19, %v5
	vperm	%v23, %v22, %v0, %v1
	vperm	%v22, %v22, %v0, %v3
	vaf	%v26, %v26, %v5
	vaf	%v27, %v25, %v4
	vmnlf	%v25, %v25, %v27
	vesraf	%v27, %v19, 13
	vo	%v22, %v22, %v23
	vst	%v22, 13(%r12)
	vesraf	%v23, %v26, 13
	vpkf	%v23, %v27, %v23
	vpkf	%v19, %v19, %v26
	vesrlf	%v27, %v23, 16
	vnc	%v19, %v16, %v19
	verimf	%v27, %v23, %v6, 10
	vesrlf	%v23, %v19, 16
	vperm	%v20, %v20, %v0, %v2
	vst	%v20, 0(%r13)
	verimf	%v23, %v19, %v17, 13
	vaf	%v21, %v24, %v5
	vperm	%v19, %v28, %v0, %v2
	vst	%v19, 10(%r13)
	veslvf	%v19, %v23, %v18
	vaf	%v24, %v25, %v5
	vesraf	%v22, %v24, 13
	vperm	%v23, %v19, %v0, %v1
	vperm	%v19, %v19, %v0, %v3
	vo	%v19, %v19, %v23
	vst	%v19, 26(%r12)
	vesraf	%v23, %v21, 13
	vpkf	%v22, %v23, %v22
	vesrlf	%v23, %v22, 16
	vesrlg	%v20, %v27, 32
	verimf	%v23, %v22, %v6, 10
	verimg	%v20, %v27, %v7, 20
	vesrlg	%v22, %v23, 32
	vpkf	%v21, %v21, %v24
	vperm	%v20, %v20, %v0, %v2
	vst	%v20, 20(%r13)
	verimg	%v22, %v23, %v7, 20
	vnc	%v21, %v16, %v21
	vperm	%v20, %v22, %v0, %v2
	vst	%v20, 30(%r13)
	la	%r13, 40(%r13)
	vesrlf	%v22, %v21, 16
	verimf	%v22, %v21, %v17, 13
	veslvf	%v19, %v22, %v18
	vperm	%v21, %v19, %v0, %v1
	vperm	%v19, %v19, %v0, %v3
	vo	%v19, %v19, %v21
	vst	%v19, 39(%r12)
	la	%r12, 52(%r12)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB12_1
	vl	%v6, 224(%r5), 4
	vl	%v18, 896(%r4), 4
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI12_4
	vl	%v23, 960(%r4), 4
	lhi	%r0, 9
	vuplb	%v7, %v6
	vuphb	%v6, %v6
	vuplhw	%v16, %v6
	vuphh	%v6, %v6
	vaf	%v6, %v18, %v6
	vaf	%v18, %v6, %v4
	vmnlf	%v6, %v6, %v18
	vaf	%v18, %v6, %v5
	vl	%v6, 912(%r4), 4
	vaf	%v6, %v6, %v16
	vaf	%v16, %v6, %v4
	vmnlf	%v6, %v6, %v16
	vaf	%v16, %v6, %v5
	vl	%v6, 928(%r4), 4
	vuplhw	%v17, %v7
	vuphh	%v7, %v7
	vaf	%v6, %v6, %v7
	vaf	%v7, %v6, %v4
	vmnlf	%v6, %v6, %v7
	vaf	%v19, %v6, %v5
	vl	%v6, 944(%r4), 4
	vaf	%v6, %v6, %v17
	vaf	%v7, %v6, %v4
	vmnlf	%v6, %v6, %v7
	vaf	%v20, %v6, %v5
	vesraf	%v6, %v18, 13
	vesraf	%v7, %v16, 13
	vpkf	%v7, %v6, %v7
	vesrlf	%v17, %v7, 16
	vgmf	%v6, 12, 21
	verimf	%v17, %v7, %v6, 10
	vesrlg	%v21, %v17, 32
	vgmg	%v7, 24, 43
	verimg	%v21, %v17, %v7, 20
	vperm	%v17, %v21, %v0, %v2
	vst	%v17, 280(%r2)
	vpkf	%v17, %v18, %v16
	vrepih	%v16, 8191
	vnc	%v18, %v16, %v17
	vesrlf	%v21, %v18, 16
	vgmf	%v17, 6, 18
	verimf	%v21, %v18, %v17, 13
	vl	%v18, 0(%r1), 3
	veslvf	%v21, %v21, %v18
	vperm	%v22, %v21, %v0, %v1
	vperm	%v21, %v21, %v0, %v3
	vo	%v21, %v21, %v22
	vst	%v21, 364(%r3)
	vesraf	%v21, %v19, 13
	vpkf	%v19, %v19, %v20
	vnc	%v19, %v16, %v19
	vesraf	%v22, %v20, 13
	vesrlf	%v20, %v19, 16
	vpkf	%v21, %v21, %v22
	verimf	%v20, %v19, %v17, 13
	vesrlf	%v22, %v21, 16
	veslvf	%v19, %v20, %v18
	verimf	%v22, %v21, %v6, 10
	vperm	%v20, %v19, %v0, %v1
	vperm	%v19, %v19, %v0, %v3
	vesrlg	%v21, %v22, 32
	vo	%v19, %v19, %v20
	vst	%v19, 377(%r3)
	vl	%v19, 240(%r5), 4
	verimg	%v21, %v22, %v7, 20
	vuplb	%v20, %v19
	vperm	%v21, %v21, %v0, %v2
	vst	%v21, 290(%r2)
	vuphb	%v19, %v19
	vuplhw	%v21, %v19
	vuphh	%v19, %v19
	vaf	%v19, %v23, %v19
	vaf	%v23, %v19, %v4
	vmnlf	%v19, %v19, %v23
	vl	%v23, 976(%r4), 4
	vaf	%v21, %v23, %v21
	vaf	%v23, %v21, %v4
	vmnlf	%v21, %v21, %v23
	vl	%v23, 992(%r4), 4
	vuplhw	%v22, %v20
	vuphh	%v20, %v20
	vaf	%v20, %v23, %v20
	vaf	%v23, %v20, %v4
	vmnlf	%v20, %v20, %v23
	vl	%v23, 1008(%r4), 4
	vaf	%v22, %v23, %v22
	vaf	%v4, %v22, %v4
	vaf	%v19, %v19, %v5
	vaf	%v21, %v21, %v5
	vmnlf	%v4, %v22, %v4
	vaf	%v20, %v20, %v5
	vaf	%v4, %v4, %v5
	vesraf	%v5, %v19, 13
	vesraf	%v22, %v21, 13
	vpkf	%v5, %v5, %v22
	vesrlf	%v22, %v5, 16
	verimf	%v22, %v5, %v6, 10
	vesrlg	%v5, %v22, 32
	verimg	%v5, %v22, %v7, 20
	vperm	%v5, %v5, %v0, %v2
	vst	%v5, 300(%r2)
	vpkf	%v5, %v19, %v21
	vnc	%v5, %v16, %v5
	vesrlf	%v19, %v5, 16
	verimf	%v19, %v5, %v17, 13
	veslvf	%v5, %v19, %v18
	vperm	%v19, %v5, %v0, %v1
	vperm	%v5, %v5, %v0, %v3
	vo	%v5, %v5, %v19
	vst	%v5, 390(%r3)
	vesraf	%v5, %v20, 13
	vesraf	%v19, %v4, 13
	vpkf	%v5, %v5, %v19
	vesrlf	%v19, %v5, 16
	verimf	%v19, %v5, %v6, 10
	vesrlg	%v5, %v19, 32
	verimg	%v5, %v19, %v7, 20
	vperm	%v2, %v5, %v0, %v2
	vstl	%v2, %r0, 310(%r2)
	lhi	%r0, 12
	vpkf	%v2, %v20, %v4
	vnc	%v2, %v16, %v2
	vesrlf	%v4, %v2, 16
	verimf	%v4, %v2, %v17, 13
	veslvf	%v2, %v4, %v18
	vperm	%v1, %v2, %v0, %v1
	vperm	%v0, %v2, %v0, %v3
	vo	%v0, %v0, %v1
	vstl	%v0, %r0, 403(%r3)
	lmg	%r12, %r15, 96(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end12:
	.size	pqz_0_2_0_dilithium_power2round, .Lpqz_0_2_0_dilithium_func_end12-pqz_0_2_0_dilithium_power2round
	.cfi_endproc
	.section	.text.pqz_0_2_0_dilithium_respond2,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_respond2
	.hidden	pqz_0_2_0_dilithium_respond2
	.p2align	4
	.type	pqz_0_2_0_dilithium_respond2,@function
pqz_0_2_0_dilithium_respond2:
	.cfi_startproc
	stmg	%r11, %r15, 88(%r15)
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	vgbm	%v22, 0
	vgbm	%v2, 0
	vgbm	%v3, 0
	vgbm	%v4, 0
	vgbm	%v5, 0
	vgbm	%v6, 0
	vgbm	%v7, 0
	vgbm	%v16, 0
	vgbm	%v17, 0
	vgbm	%v18, 0
	vgbm	%v19, 0
	vgbm	%v20, 0
	vgbm	%v21, 0
	vgbm	%v23, 0
	vgbm	%v1, 0
	vgbm	%v0, 0
	vgbm	%v24, 0
	cgije	%r4, 0, .Lpqz_0_2_0_dilithium_BB13_3
	lg	%r0, 0(%r3)
	llgc	%r14, 8(%r3)
	sllg	%r1, %r0, 8
	sgr	%r1, %r14
	risbgn	%r14, %r1, 55, 191, 0
	agr	%r14, %r5
	lcgr	%r1, %r4
	lghi	%r4, 1
.Lpqz_0_2_0_dilithium_BB13_2:
	risbgn	%r12, %r4, 58, 191, 0
	llgc	%r11, 8(%r12,%r3)
	lgr	%r13, %r14
	srlg	%r14, %r0, 0(%r12)
	sllg	%r14, %r14, 8
	sgr	%r14, %r11
	risbgn	%r14, %r14, 55, 191, 0
	agr	%r14, %r5
	vl	%v25, 0(%r13)
	vab	%v24, %v24, %v25
	vl	%v25, 16(%r13)
	vab	%v23, %v23, %v25
	vl	%v25, 32(%r13)
	vab	%v21, %v21, %v25
	vl	%v25, 48(%r13)
	vab	%v20, %v20, %v25
	vl	%v25, 64(%r13)
	vab	%v19, %v19, %v25
	vl	%v25, 80(%r13)
	vab	%v18, %v18, %v25
	vl	%v25, 96(%r13)
	vab	%v17, %v17, %v25
	vl	%v25, 112(%r13)
	vab	%v16, %v16, %v25
	vl	%v25, 128(%r13)
	vab	%v7, %v7, %v25
	vl	%v25, 144(%r13)
	vab	%v6, %v6, %v25
	vl	%v25, 160(%r13)
	vab	%v5, %v5, %v25
	vl	%v25, 176(%r13)
	vab	%v4, %v4, %v25
	vl	%v25, 192(%r13)
	vab	%v3, %v3, %v25
	vl	%v25, 208(%r13)
	vab	%v2, %v2, %v25
	vl	%v25, 224(%r13)
	vab	%v1, %v1, %v25
	vl	%v25, 240(%r13)
	vab	%v0, %v0, %v25
	la	%r13, 1(%r4,%r1)
	la	%r4, 1(%r4)
	cgijlh	%r13, 1, .Lpqz_0_2_0_dilithium_BB13_2
.Lpqz_0_2_0_dilithium_BB13_3:
	vl	%v28, 0(%r2), 4
	vuplb	%v25, %v24
	vuphb	%v24, %v24
	vuplhw	%v26, %v24
	vuphh	%v24, %v24
	vaf	%v24, %v28, %v24
	vlpf	%v28, %v24
	vst	%v24, 0(%r2), 4
	vl	%v24, 16(%r2), 4
	vaf	%v24, %v24, %v26
	vlpf	%v26, %v24
	vst	%v24, 16(%r2), 4
	vl	%v24, 32(%r2), 4
	vuplhw	%v27, %v25
	vuphh	%v25, %v25
	vaf	%v24, %v24, %v25
	vlpf	%v25, %v24
	vst	%v24, 32(%r2), 4
	vl	%v24, 48(%r2), 4
	vaf	%v24, %v24, %v27
	vmxf	%v28, %v28, %v22
	vmxf	%v22, %v26, %v22
	vmxf	%v25, %v28, %v25
	vl	%v28, 64(%r2), 4
	vlpf	%v26, %v24
	vst	%v24, 48(%r2), 4
	vmxf	%v22, %v22, %v26
	vuplb	%v24, %v23
	vuphb	%v23, %v23
	vuplhw	%v26, %v23
	vuphh	%v23, %v23
	vaf	%v23, %v28, %v23
	vst	%v23, 64(%r2), 4
	vlpf	%v28, %v23
	vl	%v23, 80(%r2), 4
	vaf	%v23, %v23, %v26
	vst	%v23, 80(%r2), 4
	vlpf	%v26, %v23
	vl	%v23, 96(%r2), 4
	vuplhw	%v27, %v24
	vuphh	%v24, %v24
	vaf	%v23, %v23, %v24
	vst	%v23, 96(%r2), 4
	vlpf	%v24, %v23
	vl	%v23, 112(%r2), 4
	vaf	%v23, %v23, %v27
	vl	%v27, 128(%r2), 4
	vst	%v23, 112(%r2), 4
	vmxf	%v25, %v25, %v28
	vmxf	%v24, %v25, %v24
	vlpf	%v25, %v23
	vmxf	%v22, %v22, %v26
	vmxf	%v22, %v22, %v25
	vuplb	%v23, %v21
	vuphb	%v21, %v21
	vuplhw	%v25, %v21
	vuphh	%v21, %v21
	vaf	%v21, %v27, %v21
	vst	%v21, 128(%r2), 4
	vlpf	%v27, %v21
	vl	%v21, 144(%r2), 4
	vaf	%v21, %v21, %v25
	vst	%v21, 144(%r2), 4
	vlpf	%v25, %v21
	vl	%v21, 160(%r2), 4
	vuplhw	%v26, %v23
	vuphh	%v23, %v23
	vaf	%v21, %v21, %v23
	vst	%v21, 160(%r2), 4
	vlpf	%v23, %v21
	vl	%v21, 176(%r2), 4
	vaf	%v21, %v21, %v26
	vl	%v26, 192(%r2), 4
	vst	%v21, 176(%r2), 4
	vmxf	%v24, %v24, %v27
	vmxf	%v23, %v24, %v23
	vlpf	%v24, %v21
	vmxf	%v22, %v22, %v25
	vmxf	%v22, %v22, %v24
	vuplb	%v21, %v20
	vuphb	%v20, %v20
	vuplhw	%v24, %v20
	vuphh	%v20, %v20
	vaf	%v20, %v26, %v20
	vst	%v20, 192(%r2), 4
	vlpf	%v26, %v20
	vl	%v20, 208(%r2), 4
	vaf	%v20, %v20, %v24
	vst	%v20, 208(%r2), 4
	vlpf	%v24, %v20
	vl	%v20, 224(%r2), 4
	vuplhw	%v25, %v21
	vuphh	%v21, %v21
	vaf	%v20, %v20, %v21
	vst	%v20, 224(%r2), 4
	vlpf	%v21, %v20
	vl	%v20, 240(%r2), 4
	vaf	%v20, %v20, %v25
	vl	%v25, 256(%r2), 4
	vst	%v20, 240(%r2), 4
	vmxf	%v23, %v23, %v26
	vmxf	%v21, %v23, %v21
	vlpf	%v23, %v20
	vmxf	%v22, %v22, %v24
	vmxf	%v22, %v22, %v23
	vuplb	%v20, %v19
	vuphb	%v19, %v19
	vuplhw	%v23, %v19
	vuphh	%v19, %v19
	vaf	%v19, %v25, %v19
	vst	%v19, 256(%r2), 4
	vlpf	%v25, %v19
	vl	%v19, 272(%r2), 4
	vaf	%v19, %v19, %v23
	vst	%v19, 272(%r2), 4
	vlpf	%v23, %v19
	vl	%v19, 288(%r2), 4
	vuplhw	%v24, %v20
	vuphh	%v20, %v20
	vaf	%v19, %v19, %v20
	vst	%v19, 288(%r2), 4
	vlpf	%v20, %v19
	vl	%v19, 304(%r2), 4
	vaf	%v19, %v19, %v24
	vl	%v24, 320(%r2), 4
	vst	%v19, 304(%r2), 4
	vmxf	%v21, %v21, %v25
	vmxf	%v20, %v21, %v20
	vlpf	%v21, %v19
	vmxf	%v22, %v22, %v23
	vmxf	%v21, %v22, %v21
	vuplb	%v19, %v18
	vuphb	%v18, %v18
	vuplhw	%v22, %v18
	vuphh	%v18, %v18
	vaf	%v18, %v24, %v18
	vst	%v18, 320(%r2), 4
	vlpf	%v24, %v18
	vl	%v18, 336(%r2), 4
	vaf	%v18, %v18, %v22
	vst	%v18, 336(%r2), 4
	vlpf	%v22, %v18
	vl	%v18, 352(%r2), 4
	vuplhw	%v23, %v19
	vuphh	%v19, %v19
	vaf	%v18, %v18, %v19
	vst	%v18, 352(%r2), 4
	vlpf	%v19, %v18
	vl	%v18, 368(%r2), 4
	vaf	%v18, %v18, %v23
	vl	%v23, 384(%r2), 4
	vst	%v18, 368(%r2), 4
	vmxf	%v20, %v20, %v24
	vmxf	%v19, %v20, %v19
	vlpf	%v20, %v18
	vmxf	%v21, %v21, %v22
	vmxf	%v20, %v21, %v20
	vuplb	%v18, %v17
	vuphb	%v17, %v17
	vuplhw	%v21, %v17
	vuphh	%v17, %v17
	vaf	%v17, %v23, %v17
	vst	%v17, 384(%r2), 4
	vlpf	%v23, %v17
	vl	%v17, 400(%r2), 4
	vaf	%v17, %v17, %v21
	vst	%v17, 400(%r2), 4
	vlpf	%v21, %v17
	vl	%v17, 416(%r2), 4
	vuplhw	%v22, %v18
	vuphh	%v18, %v18
	vaf	%v17, %v17, %v18
	vst	%v17, 416(%r2), 4
	vlpf	%v18, %v17
	vl	%v17, 432(%r2), 4
	vaf	%v17, %v17, %v22
	vl	%v22, 448(%r2), 4
	vst	%v17, 432(%r2), 4
	vmxf	%v19, %v19, %v23
	vmxf	%v18, %v19, %v18
	vlpf	%v19, %v17
	vmxf	%v20, %v20, %v21
	vmxf	%v19, %v20, %v19
	vuplb	%v17, %v16
	vuphb	%v16, %v16
	vuplhw	%v20, %v16
	vuphh	%v16, %v16
	vaf	%v16, %v22, %v16
	vst	%v16, 448(%r2), 4
	vlpf	%v22, %v16
	vl	%v16, 464(%r2), 4
	vaf	%v16, %v16, %v20
	vst	%v16, 464(%r2), 4
	vlpf	%v20, %v16
	vl	%v16, 480(%r2), 4
	vuplhw	%v21, %v17
	vuphh	%v17, %v17
	vaf	%v16, %v16, %v17
	vst	%v16, 480(%r2), 4
	vlpf	%v17, %v16
	vl	%v16, 496(%r2), 4
	vaf	%v16, %v16, %v21
	vl	%v21, 512(%r2), 4
	vst	%v16, 496(%r2), 4
	vmxf	%v18, %v18, %v22
	vmxf	%v17, %v18, %v17
	vlpf	%v18, %v16
	vmxf	%v19, %v19, %v20
	vmxf	%v18, %v19, %v18
	vuplb	%v16, %v7
	vuphb	%v7, %v7
	vuplhw	%v19, %v7
	vuphh	%v7, %v7
	vaf	%v7, %v21, %v7
	vst	%v7, 512(%r2), 4
	vlpf	%v21, %v7
	vl	%v7, 528(%r2), 4
	vaf	%v7, %v7, %v19
	vst	%v7, 528(%r2), 4
	vlpf	%v19, %v7
	vl	%v7, 544(%r2), 4
	vuplhw	%v20, %v16
	vuphh	%v16, %v16
	vaf	%v7, %v7, %v16
	vst	%v7, 544(%r2), 4
	vlpf	%v16, %v7
	vl	%v7, 560(%r2), 4
	vaf	%v7, %v7, %v20
	vl	%v20, 576(%r2), 4
	vst	%v7, 560(%r2), 4
	vmxf	%v17, %v17, %v21
	vmxf	%v16, %v17, %v16
	vlpf	%v17, %v7
	vmxf	%v18, %v18, %v19
	vmxf	%v17, %v18, %v17
	vuplb	%v7, %v6
	vuphb	%v6, %v6
	vuplhw	%v18, %v6
	vuphh	%v6, %v6
	vaf	%v6, %v20, %v6
	vst	%v6, 576(%r2), 4
	vlpf	%v20, %v6
	vl	%v6, 592(%r2), 4
	vaf	%v6, %v6, %v18
	vst	%v6, 592(%r2), 4
	vlpf	%v18, %v6
	vl	%v6, 608(%r2), 4
	vuplhw	%v19, %v7
	vuphh	%v7, %v7
	vaf	%v6, %v6, %v7
	vst	%v6, 608(%r2), 4
	vlpf	%v7, %v6
	vl	%v6, 624(%r2), 4
	vaf	%v6, %v6, %v19
	vl	%v19, 640(%r2), 4
	vst	%v6, 624(%r2), 4
	vmxf	%v16, %v16, %v20
	vmxf	%v7, %v16, %v7
	vlpf	%v16, %v6
	vmxf	%v17, %v17, %v18
	vmxf	%v16, %v17, %v16
	vuplb	%v6, %v5
	vuphb	%v5, %v5
	vuplhw	%v17, %v5
	vuphh	%v5, %v5
	vaf	%v5, %v19, %v5
	vst	%v5, 640(%r2), 4
	vlpf	%v19, %v5
	vl	%v5, 656(%r2), 4
	vaf	%v5, %v5, %v17
	vst	%v5, 656(%r2), 4
	vlpf	%v17, %v5
	vl	%v5, 672(%r2), 4
	vuplhw	%v18, %v6
	vuphh	%v6, %v6
	vaf	%v5, %v5, %v6
	vst	%v5, 672(%r2), 4
	vlpf	%v6, %v5
	vl	%v5, 688(%r2), 4
	vaf	%v5, %v5, %v18
	vl	%v18, 704(%r2), 4
	vst	%v5, 688(%r2), 4
	vmxf	%v7, %v7, %v19
	vmxf	%v6, %v7, %v6
	vlpf	%v7, %v5
	vmxf	%v16, %v16, %v17
	vmxf	%v7, %v16, %v7
	vuplb	%v5, %v4
	vuphb	%v4, %v4
	vuplhw	%v16, %v4
	vuphh	%v4, %v4
	vaf	%v4, %v18, %v4
	vst	%v4, 704(%r2), 4
	vlpf	%v18, %v4
	vl	%v4, 720(%r2), 4
	vaf	%v4, %v4, %v16
	vst	%v4, 720(%r2), 4
	vlpf	%v16, %v4
	vl	%v4, 736(%r2), 4
	vuplhw	%v17, %v5
	vuphh	%v5, %v5
	vaf	%v4, %v4, %v5
	vst	%v4, 736(%r2), 4
	vlpf	%v5, %v4
	vl	%v4, 752(%r2), 4
	vaf	%v4, %v4, %v17
	vl	%v17, 768(%r2), 4
	vst	%v4, 752(%r2), 4
	vmxf	%v6, %v6, %v18
	vmxf	%v5, %v6, %v5
	vlpf	%v6, %v4
	vmxf	%v7, %v7, %v16
	vmxf	%v6, %v7, %v6
	vuplb	%v4, %v3
	vuphb	%v3, %v3
	vuplhw	%v7, %v3
	vuphh	%v3, %v3
	vaf	%v3, %v17, %v3
	vst	%v3, 768(%r2), 4
	vlpf	%v17, %v3
	vl	%v3, 784(%r2), 4
	vaf	%v3, %v3, %v7
	vst	%v3, 784(%r2), 4
	vlpf	%v7, %v3
	vl	%v3, 800(%r2), 4
	vuplhw	%v16, %v4
	vuphh	%v4, %v4
	vaf	%v3, %v3, %v4
	vst	%v3, 800(%r2), 4
	vlpf	%v4, %v3
	vl	%v3, 816(%r2), 4
	vaf	%v3, %v3, %v16
	vl	%v16, 832(%r2), 4
	vst	%v3, 816(%r2), 4
	vmxf	%v5, %v5, %v17
	vmxf	%v4, %v5, %v4
	vlpf	%v5, %v3
	vmxf	%v6, %v6, %v7
	vmxf	%v5, %v6, %v5
	vuplb	%v3, %v2
	vuphb	%v2, %v2
	vuplhw	%v6, %v2
	vuphh	%v2, %v2
	vaf	%v2, %v16, %v2
	vst	%v2, 832(%r2), 4
	vlpf	%v16, %v2
	vl	%v2, 848(%r2), 4
	vaf	%v2, %v2, %v6
	vst	%v2, 848(%r2), 4
	vlpf	%v6, %v2
	vl	%v2, 864(%r2), 4
	vuplhw	%v7, %v3
	vuphh	%v3, %v3
	vaf	%v2, %v2, %v3
	vst	%v2, 864(%r2), 4
	vlpf	%v3, %v2
	vl	%v2, 880(%r2), 4
	vaf	%v2, %v2, %v7
	vl	%v7, 896(%r2), 4
	vst	%v2, 880(%r2), 4
	vmxf	%v4, %v4, %v16
	vmxf	%v3, %v4, %v3
	vlpf	%v4, %v2
	vmxf	%v5, %v5, %v6
	vmxf	%v4, %v5, %v4
	vuplb	%v2, %v1
	vuphb	%v1, %v1
	vuplhw	%v5, %v1
	vuphh	%v1, %v1
	vaf	%v1, %v7, %v1
	vst	%v1, 896(%r2), 4
	vlpf	%v7, %v1
	vl	%v1, 912(%r2), 4
	vaf	%v1, %v1, %v5
	vst	%v1, 912(%r2), 4
	vlpf	%v5, %v1
	vl	%v1, 928(%r2), 4
	vuplhw	%v6, %v2
	vuphh	%v2, %v2
	vaf	%v1, %v1, %v2
	vst	%v1, 928(%r2), 4
	vlpf	%v2, %v1
	vl	%v1, 944(%r2), 4
	vaf	%v1, %v1, %v6
	vl	%v6, 960(%r2), 4
	vst	%v1, 944(%r2), 4
	vmxf	%v3, %v3, %v7
	vmxf	%v2, %v3, %v2
	vlpf	%v3, %v1
	vmxf	%v4, %v4, %v5
	vmxf	%v3, %v4, %v3
	vuplb	%v1, %v0
	vuphb	%v0, %v0
	vuplhw	%v4, %v0
	vuphh	%v0, %v0
	vaf	%v0, %v6, %v0
	vst	%v0, 960(%r2), 4
	vlpf	%v6, %v0
	vl	%v0, 976(%r2), 4
	vaf	%v0, %v0, %v4
	vst	%v0, 976(%r2), 4
	vlpf	%v4, %v0
	vl	%v0, 992(%r2), 4
	vuplhw	%v5, %v1
	vuphh	%v1, %v1
	vaf	%v0, %v0, %v1
	vst	%v0, 992(%r2), 4
	vlpf	%v1, %v0
	vl	%v0, 1008(%r2), 4
	vaf	%v0, %v0, %v5
	vst	%v0, 1008(%r2), 4
	vmxf	%v2, %v2, %v6
	vmxf	%v1, %v2, %v1
	vlpf	%v2, %v0
	vmxf	%v3, %v3, %v4
	vmxf	%v2, %v3, %v2
	vmxf	%v0, %v1, %v2
	vmrlg	%v1, %v0, %v0
	vmxf	%v0, %v0, %v1
	vrepf	%v1, %v0, 1
	vmxf	%v0, %v0, %v1
	vlgvf	%r0, %v0, 0
	lgfr	%r2, %r0
	lmg	%r11, %r15, 88(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end13:
	.size	pqz_0_2_0_dilithium_respond2, .Lpqz_0_2_0_dilithium_func_end13-pqz_0_2_0_dilithium_respond2
	.cfi_endproc
	.section	.text.pqz_0_2_0_dilithium_respond4,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_respond4
	.hidden	pqz_0_2_0_dilithium_respond4
	.p2align	4
	.type	pqz_0_2_0_dilithium_respond4,@function
pqz_0_2_0_dilithium_respond4:
	.cfi_startproc
	stmg	%r9, %r15, 72(%r15)
	.cfi_offset %r9, -88
	.cfi_offset %r10, -80
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -424
	.cfi_def_cfa_offset 584
	lg	%r0, 0(%r3)
	vgbm	%v0, 0
	vgbm	%v1, 0
	vgbm	%v2, 0
	vgbm	%v3, 0
	vgbm	%v5, 0
	vgbm	%v7, 0
	vgbm	%v16, 0
	vgbm	%v17, 0
	vgbm	%v18, 0
	vgbm	%v19, 0
	vgbm	%v20, 0
	vgbm	%v21, 0
	vgbm	%v22, 0
	vgbm	%v23, 0
	srlg	%r14, %r4, 1
	vgbm	%v6, 0
	vgbm	%v4, 0
	vgbm	%v24, 0
	cgije	%r14, 0, .Lpqz_0_2_0_dilithium_BB14_3
	llgc	%r13, 8(%r3)
	sllg	%r1, %r0, 8
	sgr	%r1, %r13
	risbgn	%r12, %r1, 55, 191, 0
	agr	%r12, %r5
	lcgr	%r1, %r14
	lghi	%r13, 1
.Lpqz_0_2_0_dilithium_BB14_2:
	risbgn	%r10, %r13, 58, 191, 0
	llgc	%r9, 8(%r10,%r3)
	lgr	%r11, %r12
	srlg	%r12, %r0, 0(%r10)
	sllg	%r12, %r12, 8
	sgr	%r12, %r9
	risbgn	%r12, %r12, 55, 191, 0
	agr	%r12, %r5
	vl	%v25, 0(%r11)
	vab	%v24, %v24, %v25
	vl	%v25, 16(%r11)
	vab	%v23, %v23, %v25
	vl	%v25, 32(%r11)
	vab	%v22, %v22, %v25
	vl	%v25, 48(%r11)
	vab	%v21, %v21, %v25
	vl	%v25, 64(%r11)
	vab	%v20, %v20, %v25
	vl	%v25, 80(%r11)
	vab	%v19, %v19, %v25
	vl	%v25, 96(%r11)
	vab	%v18, %v18, %v25
	vl	%v25, 112(%r11)
	vab	%v17, %v17, %v25
	vl	%v25, 128(%r11)
	vab	%v16, %v16, %v25
	vl	%v25, 144(%r11)
	vab	%v7, %v7, %v25
	vl	%v25, 160(%r11)
	vab	%v5, %v5, %v25
	vl	%v25, 176(%r11)
	vab	%v3, %v3, %v25
	vl	%v25, 192(%r11)
	vab	%v2, %v2, %v25
	vl	%v25, 208(%r11)
	vab	%v1, %v1, %v25
	vl	%v25, 224(%r11)
	vab	%v6, %v6, %v25
	vl	%v25, 240(%r11)
	vab	%v4, %v4, %v25
	la	%r11, 1(%r13,%r1)
	la	%r13, 1(%r13)
	cgijlh	%r11, 1, .Lpqz_0_2_0_dilithium_BB14_2
.Lpqz_0_2_0_dilithium_BB14_3:
	la	%r1, 160(%r15)
	vst	%v24, 160(%r15), 3
	vst	%v23, 176(%r15), 3
	vst	%v22, 192(%r15), 3
	vst	%v21, 208(%r15), 3
	vst	%v20, 224(%r15), 3
	vst	%v19, 240(%r15), 3
	vst	%v18, 256(%r15), 3
	vst	%v17, 272(%r15), 3
	vst	%v16, 288(%r15), 3
	vst	%v7, 304(%r15), 3
	vst	%v5, 320(%r15), 3
	vst	%v3, 336(%r15), 3
	vst	%v2, 352(%r15), 3
	vgbm	%v2, 0
	vst	%v1, 368(%r15), 3
	vgbm	%v1, 0
	vgbm	%v3, 0
	vst	%v6, 384(%r15), 3
	vgbm	%v5, 0
	vgbm	%v6, 0
	vst	%v4, 400(%r15), 3
	vgbm	%v4, 0
	vgbm	%v7, 0
	stg	%r1, 416(%r15)
	la	%r1, 416(%r15)
	lg	%r1, 416(%r15)
	vgbm	%v16, 0
	vgbm	%v17, 0
	vgbm	%v18, 0
	vgbm	%v19, 0
	vgbm	%v20, 0
	vgbm	%v21, 0
	vgbm	%v22, 0
	vgbm	%v23, 0
	cgije	%r4, 0, .Lpqz_0_2_0_dilithium_BB14_6
	risbgn	%r13, %r14, 58, 191, 0
	srlg	%r12, %r0, 0(%r13)
	llgc	%r13, 8(%r13,%r3)
	sllg	%r12, %r12, 8
	sgr	%r12, %r13
	risbgn	%r13, %r12, 55, 191, 0
	vgbm	%v0, 0
	agr	%r13, %r5
.Lpqz_0_2_0_dilithium_BB14_5:
	la	%r14, 1(%r14)
	risbgn	%r12, %r14, 58, 191, 0
	llgc	%r11, 8(%r12,%r3)
	srlg	%r12, %r0, 0(%r12)
	sllg	%r12, %r12, 8
	sgrk	%r11, %r12, %r11
	lgr	%r12, %r13
	risbgn	%r13, %r11, 55, 191, 0
	agr	%r13, %r5
	vl	%v24, 0(%r12)
	vab	%v23, %v23, %v24
	vl	%v24, 32(%r12)
	vab	%v21, %v21, %v24
	vl	%v24, 48(%r12)
	vab	%v20, %v20, %v24
	vl	%v24, 80(%r12)
	vab	%v18, %v18, %v24
	vl	%v24, 96(%r12)
	vab	%v17, %v17, %v24
	vl	%v24, 128(%r12)
	vl	%v25, 16(%r12)
	vab	%v7, %v7, %v24
	vl	%v24, 144(%r12)
	vab	%v22, %v22, %v25
	vl	%v25, 64(%r12)
	vab	%v6, %v6, %v24
	vl	%v24, 176(%r12)
	vab	%v19, %v19, %v25
	vl	%v25, 112(%r12)
	vab	%v4, %v4, %v24
	vl	%v24, 192(%r12)
	vab	%v16, %v16, %v25
	vl	%v25, 160(%r12)
	vab	%v3, %v3, %v24
	vl	%v24, 224(%r12)
	vab	%v5, %v5, %v25
	vl	%v25, 208(%r12)
	vab	%v1, %v1, %v24
	vl	%v24, 240(%r12)
	vab	%v2, %v2, %v25
	vab	%v0, %v0, %v24
	clgrjl	%r14, %r4, .Lpqz_0_2_0_dilithium_BB14_5
.Lpqz_0_2_0_dilithium_BB14_6:
	vl	%v24, 0(%r1), 3
	vl	%v27, 0(%r2), 4
	vuplb	%v25, %v24
	vuphb	%v24, %v24
	vuplb	%v26, %v23
	vuphb	%v23, %v23
	vah	%v23, %v23, %v24
	vuplhw	%v24, %v23
	vuphh	%v23, %v23
	vaf	%v23, %v27, %v23
	vlpf	%v27, %v23
	vst	%v23, 0(%r2), 4
	vl	%v23, 16(%r2), 4
	vaf	%v23, %v23, %v24
	vlpf	%v24, %v23
	vst	%v23, 16(%r2), 4
	vl	%v23, 32(%r2), 4
	vah	%v25, %v26, %v25
	vuplhw	%v26, %v25
	vuphh	%v25, %v25
	vaf	%v23, %v23, %v25
	vlpf	%v25, %v23
	vst	%v23, 32(%r2), 4
	vl	%v23, 48(%r2), 4
	vaf	%v23, %v23, %v26
	vst	%v23, 48(%r2), 4
	vgbm	%v28, 0
	vlpf	%v26, %v23
	vl	%v23, 16(%r1), 3
	vmxf	%v27, %v27, %v28
	vmxf	%v24, %v24, %v28
	vl	%v28, 64(%r2), 4
	vmxf	%v25, %v27, %v25
	vmxf	%v24, %v24, %v26
	vuplb	%v26, %v23
	vuphb	%v23, %v23
	vuplb	%v27, %v22
	vuphb	%v22, %v22
	vah	%v22, %v22, %v23
	vuplhw	%v23, %v22
	vuphh	%v22, %v22
	vaf	%v22, %v28, %v22
	vst	%v22, 64(%r2), 4
	vlpf	%v28, %v22
	vl	%v22, 80(%r2), 4
	vaf	%v22, %v22, %v23
	vst	%v22, 80(%r2), 4
	vlpf	%v23, %v22
	vl	%v22, 96(%r2), 4
	vah	%v26, %v27, %v26
	vuplhw	%v27, %v26
	vuphh	%v26, %v26
	vaf	%v22, %v22, %v26
	vst	%v22, 96(%r2), 4
	vmxf	%v23, %v24, %v23
	vlpf	%v24, %v22
	vl	%v22, 112(%r2), 4
	vaf	%v22, %v22, %v27
	vst	%v22, 112(%r2), 4
	vl	%v27, 128(%r2), 4
	vmxf	%v25, %v25, %v28
	vmxf	%v24, %v25, %v24
	vlpf	%v25, %v22
	vl	%v22, 32(%r1), 3
	vmxf	%v23, %v23, %v25
	vuplb	%v25, %v22
	vuphb	%v22, %v22
	vuplb	%v26, %v21
	vuphb	%v21, %v21
	vah	%v21, %v21, %v22
	vuplhw	%v22, %v21
	vuphh	%v21, %v21
	vaf	%v21, %v27, %v21
	vst	%v21, 128(%r2), 4
	vlpf	%v27, %v21
	vl	%v21, 144(%r2), 4
	vaf	%v21, %v21, %v22
	vst	%v21, 144(%r2), 4
	vlpf	%v22, %v21
	vl	%v21, 160(%r2), 4
	vah	%v25, %v26, %v25
	vuplhw	%v26, %v25
	vuphh	%v25, %v25
	vaf	%v21, %v21, %v25
	vst	%v21, 160(%r2), 4
	vmxf	%v22, %v23, %v22
	vlpf	%v23, %v21
	vl	%v21, 176(%r2), 4
	vaf	%v21, %v21, %v26
	vst	%v21, 176(%r2), 4
	vl	%v26, 192(%r2), 4
	vmxf	%v24, %v24, %v27
	vmxf	%v23, %v24, %v23
	vlpf	%v24, %v21
	vl	%v21, 48(%r1), 3
	vmxf	%v22, %v22, %v24
	vuplb	%v24, %v21
	vuphb	%v21, %v21
	vuplb	%v25, %v20
	vuphb	%v20, %v20
	vah	%v20, %v20, %v21
	vuplhw	%v21, %v20
	vuphh	%v20, %v20
	vaf	%v20, %v26, %v20
	vst	%v20, 192(%r2), 4
	vlpf	%v26, %v20
	vl	%v20, 208(%r2), 4
	vaf	%v20, %v20, %v21
	vst	%v20, 208(%r2), 4
	vlpf	%v21, %v20
	vl	%v20, 224(%r2), 4
	vah	%v24, %v25, %v24
	vuplhw	%v25, %v24
	vuphh	%v24, %v24
	vaf	%v20, %v20, %v24
	vst	%v20, 224(%r2), 4
	vmxf	%v21, %v22, %v21
	vlpf	%v22, %v20
	vl	%v20, 240(%r2), 4
	vaf	%v20, %v20, %v25
	vst	%v20, 240(%r2), 4
	vl	%v25, 256(%r2), 4
	vmxf	%v23, %v23, %v26
	vmxf	%v22, %v23, %v22
	vlpf	%v23, %v20
	vl	%v20, 64(%r1), 3
	vmxf	%v21, %v21, %v23
	vuplb	%v23, %v20
	vuphb	%v20, %v20
	vuplb	%v24, %v19
	vuphb	%v19, %v19
	vah	%v19, %v19, %v20
	vuplhw	%v20, %v19
	vuphh	%v19, %v19
	vaf	%v19, %v25, %v19
	vst	%v19, 256(%r2), 4
	vlpf	%v25, %v19
	vl	%v19, 272(%r2), 4
	vaf	%v19, %v19, %v20
	vst	%v19, 272(%r2), 4
	vlpf	%v20, %v19
	vl	%v19, 288(%r2), 4
	vah	%v23, %v24, %v23
	vuplhw	%v24, %v23
	vuphh	%v23, %v23
	vaf	%v19, %v19, %v23
	vst	%v19, 288(%r2), 4
	vmxf	%v20, %v21, %v20
	vlpf	%v21, %v19
	vl	%v19, 304(%r2), 4
	vaf	%v19, %v19, %v24
	vst	%v19, 304(%r2), 4
	vl	%v24, 320(%r2), 4
	vmxf	%v22, %v22, %v25
	vmxf	%v21, %v22, %v21
	vlpf	%v22, %v19
	vl	%v19, 80(%r1), 3
	vmxf	%v20, %v20, %v22
	vuplb	%v22, %v19
	vuphb	%v19, %v19
	vuplb	%v23, %v18
	vuphb	%v18, %v18
	vah	%v18, %v18, %v19
	vuplhw	%v19, %v18
	vuphh	%v18, %v18
	vaf	%v18, %v24, %v18
	vst	%v18, 320(%r2), 4
	vlpf	%v24, %v18
	vl	%v18, 336(%r2), 4
	vaf	%v18, %v18, %v19
	vst	%v18, 336(%r2), 4
	vlpf	%v19, %v18
	vl	%v18, 352(%r2), 4
	vah	%v22, %v23, %v22
	vuplhw	%v23, %v22
	vuphh	%v22, %v22
	vaf	%v18, %v18, %v22
	vst	%v18, 352(%r2), 4
	vmxf	%v19, %v20, %v19
	vlpf	%v20, %v18
	vl	%v18, 368(%r2), 4
	vaf	%v18, %v18, %v23
	vst	%v18, 368(%r2), 4
	vl	%v23, 384(%r2), 4
	vmxf	%v21, %v21, %v24
	vmxf	%v20, %v21, %v20
	vlpf	%v21, %v18
	vl	%v18, 96(%r1), 3
	vmxf	%v19, %v19, %v21
	vuplb	%v21, %v18
	vuphb	%v18, %v18
	vuplb	%v22, %v17
	vuphb	%v17, %v17
	vah	%v17, %v17, %v18
	vuplhw	%v18, %v17
	vuphh	%v17, %v17
	vaf	%v17, %v23, %v17
	vst	%v17, 384(%r2), 4
	vlpf	%v23, %v17
	vl	%v17, 400(%r2), 4
	vaf	%v17, %v17, %v18
	vst	%v17, 400(%r2), 4
	vlpf	%v18, %v17
	vl	%v17, 416(%r2), 4
	vah	%v21, %v22, %v21
	vuplhw	%v22, %v21
	vuphh	%v21, %v21
	vaf	%v17, %v17, %v21
	vst	%v17, 416(%r2), 4
	vmxf	%v18, %v19, %v18
	vlpf	%v19, %v17
	vl	%v17, 432(%r2), 4
	vaf	%v17, %v17, %v22
	vst	%v17, 432(%r2), 4
	vl	%v22, 448(%r2), 4
	vmxf	%v20, %v20, %v23
	vmxf	%v19, %v20, %v19
	vlpf	%v20, %v17
	vl	%v17, 112(%r1), 3
	vmxf	%v18, %v18, %v20
	vuplb	%v20, %v17
	vuphb	%v17, %v17
	vuplb	%v21, %v16
	vuphb	%v16, %v16
	vah	%v16, %v16, %v17
	vuplhw	%v17, %v16
	vuphh	%v16, %v16
	vaf	%v16, %v22, %v16
	vst	%v16, 448(%r2), 4
	vlpf	%v22, %v16
	vl	%v16, 464(%r2), 4
	vaf	%v16, %v16, %v17
	vst	%v16, 464(%r2), 4
	vlpf	%v17, %v16
	vl	%v16, 480(%r2), 4
	vah	%v20, %v21, %v20
	vuplhw	%v21, %v20
	vuphh	%v20, %v20
	vaf	%v16, %v16, %v20
	vst	%v16, 480(%r2), 4
	vmxf	%v17, %v18, %v17
	vlpf	%v18, %v16
	vl	%v16, 496(%r2), 4
	vaf	%v16, %v16, %v21
	vst	%v16, 496(%r2), 4
	vl	%v21, 512(%r2), 4
	vmxf	%v19, %v19, %v22
	vmxf	%v18, %v19, %v18
	vlpf	%v19, %v16
	vl	%v16, 128(%r1), 3
	vmxf	%v17, %v17, %v19
	vuplb	%v19, %v16
	vuphb	%v16, %v16
	vuplb	%v20, %v7
	vuphb	%v7, %v7
	vah	%v7, %v7, %v16
	vuplhw	%v16, %v7
	vuphh	%v7, %v7
	vaf	%v7, %v21, %v7
	vst	%v7, 512(%r2), 4
	vlpf	%v21, %v7
	vl	%v7, 528(%r2), 4
	vaf	%v7, %v7, %v16
	vst	%v7, 528(%r2), 4
	vlpf	%v16, %v7
	vl	%v7, 544(%r2), 4
	vah	%v19, %v20, %v19
	vuplhw	%v20, %v19
	vuphh	%v19, %v19
	vaf	%v7, %v7, %v19
	vst	%v7, 544(%r2), 4
	vmxf	%v16, %v17, %v16
	vlpf	%v17, %v7
	vl	%v7, 560(%r2), 4
	vaf	%v7, %v7, %v20
	vst	%v7, 560(%r2), 4
	vl	%v20, 576(%r2), 4
	vmxf	%v18, %v18, %v21
	vmxf	%v17, %v18, %v17
	vlpf	%v18, %v7
	vl	%v7, 144(%r1), 3
	vmxf	%v16, %v16, %v18
	vuplb	%v18, %v7
	vuphb	%v7, %v7
	vuplb	%v19, %v6
	vuphb	%v6, %v6
	vah	%v6, %v6, %v7
	vuplhw	%v7, %v6
	vuphh	%v6, %v6
	vaf	%v6, %v20, %v6
	vst	%v6, 576(%r2), 4
	vlpf	%v20, %v6
	vl	%v6, 592(%r2), 4
	vaf	%v6, %v6, %v7
	vst	%v6, 592(%r2), 4
	vlpf	%v7, %v6
	vl	%v6, 608(%r2), 4
	vah	%v18, %v19, %v18
	vuplhw	%v19, %v18
	vuphh	%v18, %v18
	vaf	%v6, %v6, %v18
	vst	%v6, 608(%r2), 4
	vmxf	%v7, %v16, %v7
	vlpf	%v16, %v6
	vl	%v6, 624(%r2), 4
	vaf	%v6, %v6, %v19
	vst	%v6, 624(%r2), 4
	vl	%v19, 640(%r2), 4
	vmxf	%v17, %v17, %v20
	vmxf	%v16, %v17, %v16
	vlpf	%v17, %v6
	vl	%v6, 160(%r1), 3
	vmxf	%v7, %v7, %v17
	vuplb	%v17, %v6
	vuphb	%v6, %v6
	vuplb	%v18, %v5
	vuphb	%v5, %v5
	vah	%v5, %v5, %v6
	vuplhw	%v6, %v5
	vuphh	%v5, %v5
	vaf	%v5, %v19, %v5
	vst	%v5, 640(%r2), 4
	vlpf	%v19, %v5
	vl	%v5, 656(%r2), 4
	vaf	%v5, %v5, %v6
	vst	%v5, 656(%r2), 4
	vlpf	%v6, %v5
	vl	%v5, 672(%r2), 4
	vah	%v17, %v18, %v17
	vuplhw	%v18, %v17
	vuphh	%v17, %v17
	vaf	%v5, %v5, %v17
	vst	%v5, 672(%r2), 4
	vmxf	%v6, %v7, %v6
	vlpf	%v7, %v5
	vl	%v5, 688(%r2), 4
	vaf	%v5, %v5, %v18
	vst	%v5, 688(%r2), 4
	vl	%v18, 704(%r2), 4
	vmxf	%v16, %v16, %v19
	vmxf	%v7, %v16, %v7
	vlpf	%v16, %v5
	vl	%v5, 176(%r1), 3
	vmxf	%v6, %v6, %v16
	vuplb	%v16, %v5
	vuphb	%v5, %v5
	vuplb	%v17, %v4
	vuphb	%v4, %v4
	vah	%v4, %v4, %v5
	vuplhw	%v5, %v4
	vuphh	%v4, %v4
	vaf	%v4, %v18, %v4
	vst	%v4, 704(%r2), 4
	vlpf	%v18, %v4
	vl	%v4, 720(%r2), 4
	vaf	%v4, %v4, %v5
	vst	%v4, 720(%r2), 4
	vlpf	%v5, %v4
	vl	%v4, 736(%r2), 4
	vah	%v16, %v17, %v16
	vuplhw	%v17, %v16
	vuphh	%v16, %v16
	vaf	%v4, %v4, %v16
	vst	%v4, 736(%r2), 4
	vmxf	%v5, %v6, %v5
	vlpf	%v6, %v4
	vl	%v4, 752(%r2), 4
	vaf	%v4, %v4, %v17
	vst	%v4, 752(%r2), 4
	vl	%v17, 768(%r2), 4
	vmxf	%v7, %v7, %v18
	vmxf	%v6, %v7, %v6
	vlpf	%v7, %v4
	vl	%v4, 192(%r1), 3
	vmxf	%v5, %v5, %v7
	vuplb	%v7, %v4
	vuphb	%v4, %v4
	vuplb	%v16, %v3
	vuphb	%v3, %v3
	vah	%v3, %v3, %v4
	vuplhw	%v4, %v3
	vuphh	%v3, %v3
	vaf	%v3, %v17, %v3
	vst	%v3, 768(%r2), 4
	vlpf	%v17, %v3
	vl	%v3, 784(%r2), 4
	vaf	%v3, %v3, %v4
	vst	%v3, 784(%r2), 4
	vlpf	%v4, %v3
	vl	%v3, 800(%r2), 4
	vah	%v7, %v16, %v7
	vuplhw	%v16, %v7
	vuphh	%v7, %v7
	vaf	%v3, %v3, %v7
	vst	%v3, 800(%r2), 4
	vmxf	%v4, %v5, %v4
	vlpf	%v5, %v3
	vl	%v3, 816(%r2), 4
	vaf	%v3, %v3, %v16
	vst	%v3, 816(%r2), 4
	vl	%v16, 832(%r2), 4
	vmxf	%v6, %v6, %v17
	vmxf	%v5, %v6, %v5
	vlpf	%v6, %v3
	vl	%v3, 208(%r1), 3
	vmxf	%v4, %v4, %v6
	vuplb	%v6, %v3
	vuphb	%v3, %v3
	vuplb	%v7, %v2
	vuphb	%v2, %v2
	vah	%v2, %v2, %v3
	vuplhw	%v3, %v2
	vuphh	%v2, %v2
	vaf	%v2, %v16, %v2
	vst	%v2, 832(%r2), 4
	vlpf	%v16, %v2
	vl	%v2, 848(%r2), 4
	vaf	%v2, %v2, %v3
	vst	%v2, 848(%r2), 4
	vlpf	%v3, %v2
	vl	%v2, 864(%r2), 4
	vah	%v6, %v7, %v6
	vuplhw	%v7, %v6
	vuphh	%v6, %v6
	vaf	%v2, %v2, %v6
	vst	%v2, 864(%r2), 4
	vmxf	%v3, %v4, %v3
	vlpf	%v4, %v2
	vl	%v2, 880(%r2), 4
	vaf	%v2, %v2, %v7
	vst	%v2, 880(%r2), 4
	vl	%v7, 896(%r2), 4
	vmxf	%v5, %v5, %v16
	vmxf	%v4, %v5, %v4
	vlpf	%v5, %v2
	vl	%v2, 224(%r1), 3
	vmxf	%v3, %v3, %v5
	vuplb	%v5, %v2
	vuphb	%v2, %v2
	vuplb	%v6, %v1
	vuphb	%v1, %v1
	vah	%v1, %v1, %v2
	vuplhw	%v2, %v1
	vuphh	%v1, %v1
	vaf	%v1, %v7, %v1
	vst	%v1, 896(%r2), 4
	vlpf	%v7, %v1
	vl	%v1, 912(%r2), 4
	vaf	%v1, %v1, %v2
	vst	%v1, 912(%r2), 4
	vlpf	%v2, %v1
	vl	%v1, 928(%r2), 4
	vah	%v5, %v6, %v5
	vuplhw	%v6, %v5
	vuphh	%v5, %v5
	vaf	%v1, %v1, %v5
	vst	%v1, 928(%r2), 4
	vmxf	%v2, %v3, %v2
	vlpf	%v3, %v1
	vl	%v1, 944(%r2), 4
	vaf	%v1, %v1, %v6
	vst	%v1, 944(%r2), 4
	vl	%v6, 960(%r2), 4
	vmxf	%v4, %v4, %v7
	vmxf	%v3, %v4, %v3
	vlpf	%v4, %v1
	vl	%v1, 240(%r1), 3
	vmxf	%v2, %v2, %v4
	vuplb	%v4, %v1
	vuphb	%v1, %v1
	vuplb	%v5, %v0
	vuphb	%v0, %v0
	vah	%v0, %v0, %v1
	vuplhw	%v1, %v0
	vuphh	%v0, %v0
	vaf	%v0, %v6, %v0
	vst	%v0, 960(%r2), 4
	vlpf	%v6, %v0
	vl	%v0, 976(%r2), 4
	vaf	%v0, %v0, %v1
	vst	%v0, 976(%r2), 4
	vlpf	%v1, %v0
	vl	%v0, 992(%r2), 4
	vah	%v4, %v5, %v4
	vuplhw	%v5, %v4
	vuphh	%v4, %v4
	vaf	%v0, %v0, %v4
	vst	%v0, 992(%r2), 4
	vmxf	%v1, %v2, %v1
	vlpf	%v2, %v0
	vl	%v0, 1008(%r2), 4
	vaf	%v0, %v0, %v5
	vst	%v0, 1008(%r2), 4
	vmxf	%v3, %v3, %v6
	vmxf	%v2, %v3, %v2
	vlpf	%v3, %v0
	vmxf	%v1, %v1, %v3
	vmxf	%v0, %v2, %v1
	vmrlg	%v1, %v0, %v0
	vmxf	%v0, %v0, %v1
	vrepf	%v1, %v0, 1
	vmxf	%v0, %v0, %v1
	vlgvf	%r0, %v0, 0
	lgfr	%r2, %r0
	lmg	%r9, %r15, 496(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end14:
	.size	pqz_0_2_0_dilithium_respond4, .Lpqz_0_2_0_dilithium_func_end14-pqz_0_2_0_dilithium_respond4
	.cfi_endproc
	.section	.text.pqz_0_2_0_dilithium_rotations,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_rotations
	.hidden	pqz_0_2_0_dilithium_rotations
	.p2align	4
	.type	pqz_0_2_0_dilithium_rotations,@function
pqz_0_2_0_dilithium_rotations:
	.cfi_startproc
	vlvgp	%v0, %r4, %r4
	vl	%v1, 0(%r3), 4
	vrepb	%v0, %v0, 7
	vmlb	%v1, %v1, %v0
	vst	%v1, 0(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 512(%r2), 4
	vl	%v1, 16(%r3), 4
	vst	%v2, 256(%r2), 4
	vmlb	%v1, %v1, %v0
	vst	%v1, 16(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 528(%r2), 4
	vl	%v1, 32(%r3), 4
	vst	%v2, 272(%r2), 4
	vmlb	%v1, %v1, %v0
	vst	%v1, 32(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 544(%r2), 4
	vl	%v1, 48(%r3), 4
	vst	%v2, 288(%r2), 4
	vmlb	%v1, %v1, %v0
	vst	%v1, 48(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 560(%r2), 4
	vl	%v1, 64(%r3), 4
	vst	%v2, 304(%r2), 4
	vmlb	%v1, %v1, %v0
	vst	%v1, 64(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 576(%r2), 4
	vl	%v1, 80(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 320(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 80(%r2), 4
	vst	%v1, 592(%r2), 4
	vl	%v1, 96(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 336(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 96(%r2), 4
	vst	%v1, 608(%r2), 4
	vl	%v1, 112(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 352(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 112(%r2), 4
	vst	%v1, 624(%r2), 4
	vl	%v1, 128(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 368(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 128(%r2), 4
	vst	%v1, 640(%r2), 4
	vl	%v1, 144(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 384(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 144(%r2), 4
	vst	%v1, 656(%r2), 4
	vl	%v1, 160(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 400(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 160(%r2), 4
	vst	%v1, 672(%r2), 4
	vl	%v1, 176(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 416(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 176(%r2), 4
	vst	%v1, 688(%r2), 4
	vl	%v1, 192(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 432(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 192(%r2), 4
	vst	%v1, 704(%r2), 4
	vl	%v1, 208(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 448(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 208(%r2), 4
	vst	%v1, 720(%r2), 4
	vl	%v1, 224(%r3), 4
	vmlb	%v1, %v1, %v0
	vst	%v2, 464(%r2), 4
	vlcb	%v2, %v1
	vst	%v1, 224(%r2), 4
	vst	%v1, 736(%r2), 4
	vl	%v1, 240(%r3), 4
	vmlb	%v0, %v1, %v0
	vlcb	%v1, %v0
	vst	%v2, 480(%r2), 4
	vst	%v0, 240(%r2), 4
	vst	%v1, 496(%r2), 4
	vst	%v0, 752(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end15:
	.size	pqz_0_2_0_dilithium_rotations, .Lpqz_0_2_0_dilithium_func_end15-pqz_0_2_0_dilithium_rotations
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI16_0:
	.byte	2
	.byte	1
	.byte	0
	.byte	255
	.byte	254
	.byte	2
	.byte	1
	.byte	0
	.byte	255
	.byte	254
	.byte	2
	.byte	1
	.byte	0
	.byte	255
	.byte	254
	.byte	2
.Lpqz_0_2_0_dilithium_CPI16_1:
	.byte	0
	.byte	8
	.byte	16
	.byte	24
	.byte	32
	.byte	40
	.byte	48
	.byte	56
	.byte	64
	.byte	72
	.byte	80
	.byte	88
	.byte	96
	.byte	104
	.byte	112
	.byte	120
	.section	.text.pqz_0_2_0_dilithium_sample_eta2,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_sample_eta2
	.hidden	pqz_0_2_0_dilithium_sample_eta2
	.p2align	4
	.type	pqz_0_2_0_dilithium_sample_eta2,@function
pqz_0_2_0_dilithium_sample_eta2:
	.cfi_startproc
	stmg	%r13, %r15, 104(%r15)
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -448
	.cfi_def_cfa_offset 608
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI16_0
	vl	%v0, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI16_1
	vl	%v2, 0(%r1), 3
	vrepib	%v1, 15
	lghi	%r5, 0
	lghi	%r14, -272
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample7MEMBERS
.Lpqz_0_2_0_dilithium_BB16_1:
	ltgr	%r1, %r14
	je	.Lpqz_0_2_0_dilithium_BB16_4
	vl	%v3, 272(%r1,%r3)
	vn	%v4, %v3, %v1
	vesrlb	%v3, %v3, 4
	vmrhb	%v5, %v4, %v3
	vmrlb	%v3, %v4, %v3
	vceqb	%v4, %v5, %v1
	vno	%v4, %v4, %v4
	vbperm	%v4, %v4, %v2
	vlgvb	%r14, %v4, 6
	llgcr	%r13, %r14
	risbgn	%r14, %r14, 53, 188, 3
	vlgvb	%r0, %v4, 7
	vlrepg	%v4, 0(%r14,%r4)
	vperm	%v5, %v0, %v0, %v5
	vperm	%v4, %v5, %v5, %v4
	popcnt	%r14, %r13
	risbgn	%r13, %r0, 53, 188, 3
	vsteg	%v4, 160(%r5,%r15), 0
	vlrepg	%v4, 0(%r13,%r4)
	vpdi	%v6, %v5, %v5, 4
	vperm	%v4, %v6, %v6, %v4
	agr	%r5, %r14
	vsteg	%v4, 160(%r5,%r15), 0
	vceqb	%v4, %v3, %v1
	vno	%v4, %v4, %v4
	vbperm	%v4, %v4, %v2
	llgcr	%r14, %r0
	popcnt	%r0, %r14
	vlgvb	%r14, %v4, 6
	llgcr	%r13, %r14
	risbgn	%r14, %r14, 53, 188, 3
	agr	%r5, %r0
	vlgvb	%r0, %v4, 7
	vlrepg	%v4, 0(%r14,%r4)
	vperm	%v3, %v0, %v0, %v3
	vpdi	%v5, %v3, %v3, 4
	vperm	%v3, %v3, %v3, %v4
	popcnt	%r14, %r13
	risbgn	%r13, %r0, 53, 188, 3
	vsteg	%v3, 160(%r5,%r15), 0
	vlrepg	%v3, 0(%r13,%r4)
	agr	%r5, %r14
	llgcr	%r14, %r0
	popcnt	%r0, %r14
	vperm	%v3, %v5, %v5, %v3
	vsteg	%v3, 160(%r5,%r15), 0
	agr	%r5, %r0
	la	%r14, 16(%r1)
	clgijle	%r5, 255, .Lpqz_0_2_0_dilithium_BB16_1
	vl	%v0, 160(%r15), 3
	vst	%v0, 0(%r2), 4
	vl	%v0, 176(%r15), 3
	vst	%v0, 16(%r2), 4
	vl	%v0, 192(%r15), 3
	vst	%v0, 32(%r2), 4
	vl	%v0, 208(%r15), 3
	vst	%v0, 48(%r2), 4
	vl	%v0, 224(%r15), 3
	vst	%v0, 64(%r2), 4
	vl	%v0, 240(%r15), 3
	vst	%v0, 80(%r2), 4
	vl	%v0, 256(%r15), 3
	vst	%v0, 96(%r2), 4
	vl	%v0, 272(%r15), 3
	vst	%v0, 112(%r2), 4
	vl	%v0, 288(%r15), 3
	vst	%v0, 128(%r2), 4
	vl	%v0, 304(%r15), 3
	vst	%v0, 144(%r2), 4
	vl	%v0, 320(%r15), 3
	vst	%v0, 160(%r2), 4
	vl	%v0, 336(%r15), 3
	vst	%v0, 176(%r2), 4
	vl	%v0, 352(%r15), 3
	vst	%v0, 192(%r2), 4
	vl	%v0, 368(%r15), 3
	vst	%v0, 208(%r2), 4
	vl	%v0, 384(%r15), 3
	vst	%v0, 224(%r2), 4
	vl	%v0, 400(%r15), 3
	vst	%v0, 240(%r2), 4
.Lpqz_0_2_0_dilithium_BB16_4:
	cghi	%r1, 0
	lghi	%r2, 0
	locghilh	%r2, 1
	lmg	%r13, %r15, 552(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end16:
	.size	pqz_0_2_0_dilithium_sample_eta2, .Lpqz_0_2_0_dilithium_func_end16-pqz_0_2_0_dilithium_sample_eta2
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI17_0:
	.byte	4
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	255
	.byte	254
	.byte	253
	.byte	252
	.byte	251
	.byte	250
	.byte	249
	.byte	248
	.byte	247
	.byte	246
	.byte	245
.Lpqz_0_2_0_dilithium_CPI17_1:
	.byte	0
	.byte	8
	.byte	16
	.byte	24
	.byte	32
	.byte	40
	.byte	48
	.byte	56
	.byte	64
	.byte	72
	.byte	80
	.byte	88
	.byte	96
	.byte	104
	.byte	112
	.byte	120
	.section	.text.pqz_0_2_0_dilithium_sample_eta4,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_sample_eta4
	.hidden	pqz_0_2_0_dilithium_sample_eta4
	.p2align	4
	.type	pqz_0_2_0_dilithium_sample_eta4,@function
pqz_0_2_0_dilithium_sample_eta4:
	.cfi_startproc
	stmg	%r13, %r15, 104(%r15)
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -448
	.cfi_def_cfa_offset 608
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI17_0
	vl	%v0, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI17_1
	vl	%v3, 0(%r1), 3
	vrepib	%v1, 15
	vrepib	%v2, 9
	lghi	%r5, 0
	lghi	%r14, -272
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample7MEMBERS
.Lpqz_0_2_0_dilithium_BB17_1:
	ltgr	%r1, %r14
	je	.Lpqz_0_2_0_dilithium_BB17_4
	vl	%v4, 272(%r1,%r3)
	vn	%v5, %v4, %v1
	vesrlb	%v4, %v4, 4
	vmrhb	%v6, %v5, %v4
	vmrlb	%v4, %v5, %v4
	vchlb	%v5, %v2, %v6
	vbperm	%v5, %v5, %v3
	vlgvb	%r14, %v5, 6
	llgcr	%r13, %r14
	risbgn	%r14, %r14, 53, 188, 3
	vlgvb	%r0, %v5, 7
	vlrepg	%v5, 0(%r14,%r4)
	vperm	%v6, %v0, %v0, %v6
	vperm	%v5, %v6, %v6, %v5
	popcnt	%r14, %r13
	risbgn	%r13, %r0, 53, 188, 3
	vsteg	%v5, 160(%r5,%r15), 0
	vlrepg	%v5, 0(%r13,%r4)
	vpdi	%v7, %v6, %v6, 4
	agr	%r5, %r14
	vperm	%v5, %v7, %v7, %v5
	vsteg	%v5, 160(%r5,%r15), 0
	vchlb	%v5, %v2, %v4
	vbperm	%v5, %v5, %v3
	llgcr	%r14, %r0
	popcnt	%r0, %r14
	vlgvb	%r14, %v5, 6
	llgcr	%r13, %r14
	risbgn	%r14, %r14, 53, 188, 3
	agr	%r5, %r0
	vlgvb	%r0, %v5, 7
	vlrepg	%v5, 0(%r14,%r4)
	vperm	%v4, %v0, %v0, %v4
	vpdi	%v6, %v4, %v4, 4
	vperm	%v4, %v4, %v4, %v5
	popcnt	%r14, %r13
	risbgn	%r13, %r0, 53, 188, 3
	vsteg	%v4, 160(%r5,%r15), 0
	vlrepg	%v4, 0(%r13,%r4)
	agr	%r5, %r14
	llgcr	%r14, %r0
	popcnt	%r0, %r14
	vperm	%v4, %v6, %v6, %v4
	vsteg	%v4, 160(%r5,%r15), 0
	agr	%r5, %r0
	la	%r14, 16(%r1)
	clgijle	%r5, 255, .Lpqz_0_2_0_dilithium_BB17_1
	vl	%v0, 160(%r15), 3
	vst	%v0, 0(%r2), 4
	vl	%v0, 176(%r15), 3
	vst	%v0, 16(%r2), 4
	vl	%v0, 192(%r15), 3
	vst	%v0, 32(%r2), 4
	vl	%v0, 208(%r15), 3
	vst	%v0, 48(%r2), 4
	vl	%v0, 224(%r15), 3
	vst	%v0, 64(%r2), 4
	vl	%v0, 240(%r15), 3
	vst	%v0, 80(%r2), 4
	vl	%v0, 256(%r15), 3
	vst	%v0, 96(%r2), 4
	vl	%v0, 272(%r15), 3
	vst	%v0, 112(%r2), 4
	vl	%v0, 288(%r15), 3
	vst	%v0, 128(%r2), 4
	vl	%v0, 304(%r15), 3
	vst	%v0, 144(%r2), 4
	vl	%v0, 320(%r15), 3
	vst	%v0, 160(%r2), 4
	vl	%v0, 336(%r15), 3
	vst	%v0, 176(%r2), 4
	vl	%v0, 352(%r15), 3
	vst	%v0, 192(%r2), 4
	vl	%v0, 368(%r15), 3
	vst	%v0, 208(%r2), 4
	vl	%v0, 384(%r15), 3
	vst	%v0, 224(%r2), 4
	vl	%v0, 400(%r15), 3
	vst	%v0, 240(%r2), 4
.Lpqz_0_2_0_dilithium_BB17_4:
	cghi	%r1, 0
	lghi	%r2, 0
	locghilh	%r2, 1
	lmg	%r13, %r15, 552(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end17:
	.size	pqz_0_2_0_dilithium_sample_eta4, .Lpqz_0_2_0_dilithium_func_end17-pqz_0_2_0_dilithium_sample_eta4
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI18_0:
	.byte	0
	.byte	2
	.byte	1
	.byte	0
	.byte	6
	.byte	8
	.byte	7
	.byte	6
	.byte	12
	.byte	14
	.byte	13
	.byte	12
	.byte	26
	.byte	28
	.byte	27
	.byte	26
.Lpqz_0_2_0_dilithium_CPI18_1:
	.byte	3
	.byte	5
	.byte	4
	.byte	3
	.byte	9
	.byte	11
	.byte	10
	.byte	9
	.byte	15
	.byte	25
	.byte	24
	.byte	15
	.byte	29
	.byte	31
	.byte	30
	.byte	29
	.section	.text.pqz_0_2_0_dilithium_sample_uniform,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_sample_uniform
	.hidden	pqz_0_2_0_dilithium_sample_uniform
	.p2align	4
	.type	pqz_0_2_0_dilithium_sample_uniform,@function
pqz_0_2_0_dilithium_sample_uniform:
	.cfi_startproc
	stmg	%r9, %r15, 72(%r15)
	.cfi_offset %r9, -88
	.cfi_offset %r10, -80
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI18_0
	vl	%v0, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI18_1
	vl	%v1, 0(%r1), 3
	lghi	%r13, 816
	lghi	%r1, 0
	larl	%r4, pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample9POSITIONS
	vgmf	%v2, 9, 31
	vgmf	%v3, 9, 18
.Lpqz_0_2_0_dilithium_BB18_1:
	agrk	%r5, %r2, %r1
	clgijl	%r13, 96, .Lpqz_0_2_0_dilithium_BB18_4
	vl	%v4, 0(%r3)
	vl	%v5, 8(%r3)
	vl	%v7, 32(%r3)
	vperm	%v6, %v4, %v5, %v0
	vperm	%v4, %v4, %v5, %v1
	vl	%v5, 24(%r3)
	vperm	%v16, %v5, %v7, %v0
	vperm	%v5, %v5, %v7, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vst	%v4, 16(%r5), 4
	vmxf	%v4, %v4, %v5
	vst	%v5, 48(%r5), 4
	vl	%v5, 48(%r3)
	vl	%v7, 56(%r3)
	vn	%v6, %v6, %v2
	vn	%v16, %v16, %v2
	vst	%v6, 0(%r5), 4
	vmxf	%v6, %v6, %v16
	vst	%v16, 32(%r5), 4
	vperm	%v16, %v5, %v7, %v0
	vperm	%v5, %v5, %v7, %v1
	vn	%v5, %v5, %v2
	vmxf	%v4, %v4, %v5
	vst	%v5, 80(%r5), 4
	vl	%v5, 72(%r3)
	vl	%v7, 80(%r3)
	vn	%v16, %v16, %v2
	vmxf	%v6, %v6, %v16
	vst	%v16, 64(%r5), 4
	vperm	%v16, %v5, %v7, %v0
	vperm	%v5, %v5, %v7, %v1
	vn	%v16, %v16, %v2
	vn	%v5, %v5, %v2
	vmxf	%v6, %v6, %v16
	vmxf	%v4, %v4, %v5
	vst	%v16, 96(%r5), 4
	vst	%v5, 112(%r5), 4
	vmxf	%v4, %v6, %v4
	vchfs	%v4, %v4, %v3
	jo	.Lpqz_0_2_0_dilithium_BB18_13
	la	%r14, 32(%r5)
	j	.Lpqz_0_2_0_dilithium_BB18_5
.Lpqz_0_2_0_dilithium_BB18_4:
	la	%r14, 32(%r5)
	clgijle	%r13, 23, .Lpqz_0_2_0_dilithium_BB18_6
.Lpqz_0_2_0_dilithium_BB18_5:
	vl	%v4, 0(%r3)
	vl	%v5, 8(%r3)
	vperm	%v6, %v4, %v5, %v0
	vperm	%v4, %v4, %v5, %v1
	vn	%v6, %v6, %v2
	vn	%v4, %v4, %v2
	vst	%v4, 16(%r5), 4
	vmxf	%v4, %v6, %v4
	vchfs	%v4, %v4, %v3
	vst	%v6, 0(%r5), 4
	jo	.Lpqz_0_2_0_dilithium_BB18_12
.Lpqz_0_2_0_dilithium_BB18_6:
	lghi	%r10, 0
.Lpqz_0_2_0_dilithium_BB18_7:
	lhi	%r12, 0
	clgijl	%r13, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r11, 1(%r3)
	llc	%r9, 2(%r3)
	sll	%r11, 16
	rosbg	%r11, %r9, 49, 55, 8
	lb	%r9, 0(%r3)
	rosbg	%r11, %r9, 32, 39, 24
	llgc	%r9, 0(%r10,%r4)
	lrvr	%r11, %r11
	risbgn	%r9, %r9, 59, 189, 2
	aghik	%r0, %r13, -3
	st	%r11, 0(%r9,%r5)
	cfi	%r11, 8380417
	lghi	%r11, 0
	locghil	%r11, 1
	agr	%r10, %r11
	clgijh	%r10, 7, .Lpqz_0_2_0_dilithium_BB18_15
	clgijl	%r0, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r0, 4(%r3)
	llc	%r12, 5(%r3)
	la	%r11, 6(%r3)
	lb	%r3, 3(%r3)
	sll	%r0, 16
	rosbg	%r0, %r12, 49, 55, 8
	aghi	%r13, -6
	rosbg	%r0, %r3, 32, 39, 24
	llgc	%r3, 0(%r10,%r4)
	lrvr	%r0, %r0
	cfi	%r0, 8380417
	risbgn	%r3, %r3, 59, 189, 2
	st	%r0, 0(%r3,%r5)
	lghi	%r0, 0
	locghil	%r0, 1
	agr	%r10, %r0
	lgr	%r3, %r11
	clgijl	%r10, 8, .Lpqz_0_2_0_dilithium_BB18_7
	lgr	%r0, %r13
	clgijhe	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_16
	j	.Lpqz_0_2_0_dilithium_BB18_17
.Lpqz_0_2_0_dilithium_BB18_12:
	aghik	%r0, %r13, -24
	la	%r11, 24(%r3)
	clgijhe	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_16
	j	.Lpqz_0_2_0_dilithium_BB18_17
.Lpqz_0_2_0_dilithium_BB18_13:
	aghik	%r0, %r13, -96
	la	%r3, 96(%r3)
.Lpqz_0_2_0_dilithium_BB18_14:
	la	%r1, 128(%r1)
	cghi	%r1, 1024
	lgr	%r13, %r0
	jlh	.Lpqz_0_2_0_dilithium_BB18_1
	j	.Lpqz_0_2_0_dilithium_BB18_42
.Lpqz_0_2_0_dilithium_BB18_15:
	la	%r11, 3(%r3)
	clgijl	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_17
.Lpqz_0_2_0_dilithium_BB18_16:
	vl	%v4, 0(%r11)
	vl	%v5, 8(%r11)
	vperm	%v6, %v4, %v5, %v0
	vperm	%v4, %v4, %v5, %v1
	vn	%v6, %v6, %v2
	vn	%v4, %v4, %v2
	vst	%v4, 48(%r5), 4
	vmxf	%v4, %v6, %v4
	vchfs	%v4, %v4, %v3
	vst	%v6, 32(%r5)
	jo	.Lpqz_0_2_0_dilithium_BB18_24
.Lpqz_0_2_0_dilithium_BB18_17:
	lghi	%r13, 0
.Lpqz_0_2_0_dilithium_BB18_18:
	lhi	%r12, 0
	clgijl	%r0, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r3, 1(%r11)
	llc	%r9, 2(%r11)
	sll	%r3, 16
	rosbg	%r3, %r9, 49, 55, 8
	lb	%r9, 0(%r11)
	rosbg	%r3, %r9, 32, 39, 24
	llgc	%r9, 0(%r13,%r4)
	lrvr	%r3, %r3
	risbgn	%r9, %r9, 59, 189, 2
	aghik	%r10, %r0, -3
	st	%r3, 0(%r9,%r14)
	cfi	%r3, 8380417
	lghi	%r3, 0
	locghil	%r3, 1
	agr	%r13, %r3
	clgijh	%r13, 7, .Lpqz_0_2_0_dilithium_BB18_22
	clgijl	%r10, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r12, 4(%r11)
	llc	%r10, 5(%r11)
	la	%r3, 6(%r11)
	lb	%r11, 3(%r11)
	sll	%r12, 16
	rosbg	%r12, %r10, 49, 55, 8
	aghi	%r0, -6
	rosbg	%r12, %r11, 32, 39, 24
	llgc	%r11, 0(%r13,%r4)
	lrvr	%r12, %r12
	cfi	%r12, 8380417
	risbgn	%r11, %r11, 59, 189, 2
	st	%r12, 0(%r11,%r14)
	lghi	%r12, 0
	locghil	%r12, 1
	agr	%r13, %r12
	lgr	%r11, %r3
	clgijl	%r13, 8, .Lpqz_0_2_0_dilithium_BB18_18
	j	.Lpqz_0_2_0_dilithium_BB18_23
.Lpqz_0_2_0_dilithium_BB18_22:
	la	%r3, 3(%r11)
	lgr	%r0, %r10
.Lpqz_0_2_0_dilithium_BB18_23:
	clgijhe	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_25
	j	.Lpqz_0_2_0_dilithium_BB18_26
.Lpqz_0_2_0_dilithium_BB18_24:
	aghi	%r0, -24
	la	%r3, 24(%r11)
	clgijl	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_26
.Lpqz_0_2_0_dilithium_BB18_25:
	vl	%v4, 0(%r3)
	vl	%v5, 8(%r3)
	vperm	%v6, %v4, %v5, %v0
	vperm	%v4, %v4, %v5, %v1
	vn	%v6, %v6, %v2
	vn	%v4, %v4, %v2
	vst	%v4, 80(%r5), 4
	vmxf	%v4, %v6, %v4
	vchfs	%v4, %v4, %v3
	vst	%v6, 64(%r5), 4
	jo	.Lpqz_0_2_0_dilithium_BB18_33
.Lpqz_0_2_0_dilithium_BB18_26:
	la	%r13, 64(%r5)
	lghi	%r11, 0
.Lpqz_0_2_0_dilithium_BB18_27:
	lhi	%r12, 0
	clgijl	%r0, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r14, 1(%r3)
	llc	%r9, 2(%r3)
	sll	%r14, 16
	rosbg	%r14, %r9, 49, 55, 8
	lb	%r9, 0(%r3)
	rosbg	%r14, %r9, 32, 39, 24
	llgc	%r9, 0(%r11,%r4)
	lrvr	%r14, %r14
	risbgn	%r9, %r9, 59, 189, 2
	aghik	%r10, %r0, -3
	st	%r14, 0(%r9,%r13)
	cfi	%r14, 8380417
	lghi	%r14, 0
	locghil	%r14, 1
	agr	%r11, %r14
	clgijh	%r11, 7, .Lpqz_0_2_0_dilithium_BB18_31
	clgijl	%r10, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r12, 4(%r3)
	llc	%r10, 5(%r3)
	la	%r14, 6(%r3)
	lb	%r3, 3(%r3)
	sll	%r12, 16
	rosbg	%r12, %r10, 49, 55, 8
	aghi	%r0, -6
	rosbg	%r12, %r3, 32, 39, 24
	lrvr	%r3, %r12
	llgc	%r12, 0(%r11,%r4)
	cfi	%r3, 8380417
	risbgn	%r12, %r12, 59, 189, 2
	st	%r3, 0(%r12,%r13)
	lghi	%r3, 0
	locghil	%r3, 1
	agr	%r11, %r3
	lgr	%r3, %r14
	clgijl	%r11, 8, .Lpqz_0_2_0_dilithium_BB18_27
	j	.Lpqz_0_2_0_dilithium_BB18_32
.Lpqz_0_2_0_dilithium_BB18_31:
	la	%r14, 3(%r3)
	lgr	%r0, %r10
.Lpqz_0_2_0_dilithium_BB18_32:
	clgijhe	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_34
	j	.Lpqz_0_2_0_dilithium_BB18_35
.Lpqz_0_2_0_dilithium_BB18_33:
	aghi	%r0, -24
	la	%r14, 24(%r3)
	clgijl	%r0, 24, .Lpqz_0_2_0_dilithium_BB18_35
.Lpqz_0_2_0_dilithium_BB18_34:
	vl	%v4, 0(%r14)
	vl	%v5, 8(%r14)
	vperm	%v6, %v4, %v5, %v0
	vperm	%v4, %v4, %v5, %v1
	vn	%v6, %v6, %v2
	vn	%v4, %v4, %v2
	vst	%v4, 112(%r5), 4
	vmxf	%v4, %v6, %v4
	vchfs	%v4, %v4, %v3
	vst	%v6, 96(%r5), 4
	jo	.Lpqz_0_2_0_dilithium_BB18_41
.Lpqz_0_2_0_dilithium_BB18_35:
	la	%r5, 96(%r5)
	lghi	%r13, 0
.Lpqz_0_2_0_dilithium_BB18_36:
	lhi	%r12, 0
	clgijl	%r0, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r3, 1(%r14)
	llc	%r10, 2(%r14)
	sll	%r3, 16
	rosbg	%r3, %r10, 49, 55, 8
	lb	%r10, 0(%r14)
	rosbg	%r3, %r10, 32, 39, 24
	llgc	%r10, 0(%r13,%r4)
	lrvr	%r3, %r3
	risbgn	%r10, %r10, 59, 189, 2
	aghik	%r11, %r0, -3
	st	%r3, 0(%r10,%r5)
	cfi	%r3, 8380417
	lghi	%r3, 0
	locghil	%r3, 1
	agr	%r13, %r3
	clgijh	%r13, 7, .Lpqz_0_2_0_dilithium_BB18_40
	clgijl	%r11, 3, .Lpqz_0_2_0_dilithium_BB18_43
	llc	%r12, 4(%r14)
	llc	%r11, 5(%r14)
	la	%r3, 6(%r14)
	lb	%r14, 3(%r14)
	sll	%r12, 16
	rosbg	%r12, %r11, 49, 55, 8
	aghi	%r0, -6
	rosbg	%r12, %r14, 32, 39, 24
	lrvr	%r14, %r12
	llgc	%r12, 0(%r13,%r4)
	cfi	%r14, 8380417
	risbgn	%r12, %r12, 59, 189, 2
	st	%r14, 0(%r12,%r5)
	lghi	%r14, 0
	locghil	%r14, 1
	agr	%r13, %r14
	lgr	%r14, %r3
	clgijl	%r13, 8, .Lpqz_0_2_0_dilithium_BB18_36
	j	.Lpqz_0_2_0_dilithium_BB18_14
.Lpqz_0_2_0_dilithium_BB18_40:
	la	%r3, 3(%r14)
	lgr	%r0, %r11
	j	.Lpqz_0_2_0_dilithium_BB18_14
.Lpqz_0_2_0_dilithium_BB18_41:
	aghi	%r0, -24
	la	%r3, 24(%r14)
	j	.Lpqz_0_2_0_dilithium_BB18_14
.Lpqz_0_2_0_dilithium_BB18_42:
	lhi	%r12, 1
.Lpqz_0_2_0_dilithium_BB18_43:
	llgfr	%r2, %r12
	lmg	%r9, %r15, 72(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end18:
	.size	pqz_0_2_0_dilithium_sample_uniform, .Lpqz_0_2_0_dilithium_func_end18-pqz_0_2_0_dilithium_sample_uniform
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI19_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	4
	.byte	3
	.byte	2
	.byte	1
	.byte	6
	.byte	5
	.byte	4
	.byte	3
	.byte	7
	.byte	6
	.byte	5
	.byte	4
.Lpqz_0_2_0_dilithium_CPI19_1:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	5
	.byte	4
	.byte	3
	.byte	2
	.byte	6
	.byte	5
	.byte	4
	.byte	3
	.byte	8
	.byte	7
	.byte	6
	.byte	5
.Lpqz_0_2_0_dilithium_CPI19_2:
	.long	0
	.long	5
	.long	2
	.long	7
.Lpqz_0_2_0_dilithium_CPI19_3:
	.long	4
	.long	1
	.long	6
	.long	3
	.section	.text.pqz_0_2_0_dilithium_times_t0,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_times_t0
	.hidden	pqz_0_2_0_dilithium_times_t0
	.p2align	4
	.type	pqz_0_2_0_dilithium_times_t0,@function
pqz_0_2_0_dilithium_times_t0:
	.cfi_startproc
	stmg	%r9, %r15, 72(%r15)
	.cfi_offset %r9, -88
	.cfi_offset %r10, -80
	.cfi_offset %r11, -72
	.cfi_offset %r12, -64
	.cfi_offset %r13, -56
	.cfi_offset %r14, -48
	.cfi_offset %r15, -40
	aghi	%r15, -1840
	.cfi_def_cfa_offset 2000
	std	%f8, 1832(%r15)
	std	%f9, 1824(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	larl	%r14, .Lpqz_0_2_0_dilithium_CPI19_2
	vl	%v3, 0(%r14), 3
	larl	%r14, .Lpqz_0_2_0_dilithium_CPI19_3
	vl	%v4, 0(%r14), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI19_0
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI19_1
	vrepih	%v5, 8191
	vl	%v2, 0(%r1), 3
	lghi	%r1, -448
	lgr	%r14, %r5
	vrepih	%v0, 4096
.Lpqz_0_2_0_dilithium_BB19_1:
	vl	%v6, 0(%r14)
	vl	%v7, 6(%r14)
	vl	%v16, 13(%r14)
	vl	%v17, 19(%r14)
	vl	%v18, 26(%r14)
	vl	%v19, 32(%r14)
	vperm	%v6, %v6, %v6, %v1
	vperm	%v7, %v7, %v7, %v2
	vperm	%v16, %v16, %v16, %v1
	vperm	%v17, %v17, %v17, %v2
	vesrlvf	%v6, %v6, %v3
	vesrlvf	%v7, %v7, %v4
	vesrlvf	%v16, %v16, %v3
	vesrlvf	%v17, %v17, %v4
	vperm	%v18, %v18, %v18, %v1
	vperm	%v19, %v19, %v19, %v2
	vn	%v6, %v6, %v5
	vn	%v7, %v7, %v5
	vn	%v16, %v16, %v5
	vn	%v17, %v17, %v5
	vesrlvf	%v18, %v18, %v3
	vesrlvf	%v19, %v19, %v4
	vpkf	%v6, %v6, %v7
	vn	%v7, %v18, %v5
	vn	%v18, %v19, %v5
	vl	%v19, 39(%r14)
	vpkf	%v16, %v16, %v17
	vl	%v17, 45(%r14)
	la	%r14, 52(%r14)
	vperm	%v19, %v19, %v19, %v1
	vperm	%v17, %v17, %v17, %v2
	vsh	%v6, %v0, %v6
	vst	%v6, 736(%r1,%r15)
	vst	%v6, 1760(%r1,%r15)
	vesrlvf	%v19, %v19, %v3
	vesrlvf	%v17, %v17, %v4
	vlch	%v6, %v6
	vst	%v6, 1248(%r1,%r15)
	vn	%v19, %v19, %v5
	vn	%v17, %v17, %v5
	vpkf	%v7, %v7, %v18
	vsh	%v6, %v0, %v16
	vst	%v6, 752(%r1,%r15)
	vst	%v6, 1776(%r1,%r15)
	vpkf	%v17, %v19, %v17
	vlch	%v6, %v6
	vst	%v6, 1264(%r1,%r15)
	vsh	%v7, %v0, %v7
	vst	%v7, 768(%r1,%r15)
	vst	%v7, 1792(%r1,%r15)
	vlch	%v6, %v7
	vst	%v6, 1280(%r1,%r15)
	vsh	%v7, %v0, %v17
	vst	%v7, 784(%r1,%r15)
	vst	%v7, 1808(%r1,%r15)
	vlch	%v6, %v7
	vst	%v6, 1296(%r1,%r15)
	la	%r1, 64(%r1)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB19_1
	vl	%v3, 364(%r5)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI19_2
	vl	%v5, 370(%r5)
	vl	%v4, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI19_3
	vl	%v6, 0(%r1), 3
	lhi	%r0, 12
	clgfi	%r4, 63
	lghi	%r1, 0
	vperm	%v3, %v3, %v3, %v1
	vperm	%v5, %v5, %v5, %v2
	vesrlvf	%v3, %v3, %v4
	vesrlvf	%v5, %v5, %v6
	vrepih	%v7, 8191
	vn	%v3, %v3, %v7
	vn	%v5, %v5, %v7
	vpkf	%v3, %v3, %v5
	vsh	%v3, %v0, %v3
	vst	%v3, 736(%r15)
	vst	%v3, 1760(%r15)
	vlch	%v5, %v3
	vst	%v5, 1248(%r15)
	vl	%v3, 377(%r5)
	vl	%v5, 383(%r5)
	vperm	%v3, %v3, %v3, %v1
	vperm	%v5, %v5, %v5, %v2
	vesrlvf	%v3, %v3, %v4
	vesrlvf	%v5, %v5, %v6
	vn	%v3, %v3, %v7
	vn	%v5, %v5, %v7
	vpkf	%v3, %v3, %v5
	vsh	%v3, %v0, %v3
	vst	%v3, 752(%r15)
	vst	%v3, 1776(%r15)
	vlch	%v5, %v3
	vst	%v5, 1264(%r15)
	vl	%v3, 390(%r5)
	vl	%v5, 396(%r5)
	vperm	%v3, %v3, %v3, %v1
	vperm	%v5, %v5, %v5, %v2
	vesrlvf	%v3, %v3, %v4
	vesrlvf	%v5, %v5, %v6
	vn	%v3, %v3, %v7
	vn	%v5, %v5, %v7
	vpkf	%v3, %v3, %v5
	vsh	%v3, %v0, %v3
	vst	%v3, 768(%r15)
	vst	%v3, 1792(%r15)
	vlch	%v5, %v3
	vst	%v5, 1280(%r15)
	vll	%v3, %r0, 403(%r5)
	lhi	%r0, 6
	vperm	%v1, %v3, %v3, %v1
	vll	%v3, %r0, 409(%r5)
	lgr	%r0, %r4
	locghihe	%r0, 63
	vesrlvf	%v1, %v1, %v4
	vperm	%v2, %v3, %v3, %v2
	vesrlvf	%v2, %v2, %v6
	vn	%v1, %v1, %v7
	vn	%v2, %v2, %v7
	vpkf	%v1, %v1, %v2
	vsh	%v0, %v0, %v1
	vst	%v0, 784(%r15)
	vst	%v0, 1808(%r15)
	vlch	%v1, %v0
	vst	%v1, 1296(%r15)
	vrepih	%v0, 1
	xc	160(128,%r15), 160(%r15)
	cghi	%r4, 0
	lghi	%r4, 0
	je	.Lpqz_0_2_0_dilithium_BB19_10
	lg	%r4, 0(%r3)
	aghik	%r13, %r0, -1
	nihh	%r13, 32767
	la	%r14, 1(%r13)
	risbgn	%r5, %r14, 62, 191, 0
	cgijhe	%r13, 3, .Lpqz_0_2_0_dilithium_BB19_5
	lghi	%r12, 0
	la	%r13, 160(%r15)
	j	.Lpqz_0_2_0_dilithium_BB19_7
.Lpqz_0_2_0_dilithium_BB19_5:
	nill	%r14, 65532
	lghi	%r12, 0
	la	%r13, 160(%r15)
.Lpqz_0_2_0_dilithium_BB19_6:
	llgc	%r10, 8(%r12,%r3)
	srlg	%r11, %r4, 0(%r12)
	sllg	%r11, %r11, 8
	sgr	%r11, %r10
	llgc	%r10, 9(%r12,%r3)
	nilf	%r11, 511
	sth	%r11, 0(%r13)
	srlg	%r11, %r4, 1(%r12)
	sllg	%r11, %r11, 8
	sgr	%r11, %r10
	llgc	%r10, 10(%r12,%r3)
	nilf	%r11, 511
	sth	%r11, 2(%r13)
	srlg	%r11, %r4, 2(%r12)
	sllg	%r11, %r11, 8
	sgr	%r11, %r10
	llgc	%r10, 11(%r12,%r3)
	nilf	%r11, 511
	sth	%r11, 4(%r13)
	srlg	%r11, %r4, 3(%r12)
	sllg	%r11, %r11, 8
	sgr	%r11, %r10
	nilf	%r11, 511
	sth	%r11, 6(%r13)
	la	%r13, 8(%r13)
	la	%r12, 4(%r12)
	cgrjlh	%r12, %r14, .Lpqz_0_2_0_dilithium_BB19_6
	j	.Lpqz_0_2_0_dilithium_BB19_8
.Lpqz_0_2_0_dilithium_BB19_7:
	llgc	%r11, 8(%r12,%r3)
	srlg	%r14, %r4, 0(%r12)
	sllg	%r14, %r14, 8
	sgr	%r14, %r11
	nilf	%r14, 511
	sth	%r14, 0(%r13)
	la	%r13, 2(%r13)
	la	%r12, 1(%r12)
	aghi	%r5, -1
.Lpqz_0_2_0_dilithium_BB19_8:
	cgijlh	%r5, 0, .Lpqz_0_2_0_dilithium_BB19_7
	llgh	%r3, 160(%r15)
	risbgn	%r4, %r3, 55, 191, 0
.Lpqz_0_2_0_dilithium_BB19_10:
	lr	%r3, %r0
	mhi	%r3, 37
	srl	%r3, 8
	srk	%r5, %r0, %r3
	risblg	%r5, %r5, 25, 159, 63
	ar	%r3, %r5
	risblg	%r5, %r3, 26, 159, 62
	lr	%r3, %r5
	mhi	%r3, 7
	srk	%r3, %r0, %r3
	tmll	%r3, 255
	lghi	%r3, 0
	locghine	%r3, 1
	algfr	%r3, %r5
	sllg	%r4, %r4, 1
	j	.Lpqz_0_2_0_dilithium_BB19_13
.Lpqz_0_2_0_dilithium_BB19_11:
	vgbm	%v1, 0
	vgbm	%v2, 0
	vgbm	%v3, 0
	vgbm	%v4, 0
	vgbm	%v5, 0
	vgbm	%v6, 0
	vgbm	%v7, 0
	vgbm	%v16, 0
	vgbm	%v17, 0
	vgbm	%v18, 0
	vgbm	%v19, 0
	vgbm	%v20, 0
	vgbm	%v21, 0
	vgbm	%v22, 0
	vgbm	%v23, 0
	vgbm	%v24, 0
.Lpqz_0_2_0_dilithium_BB19_12:
	vmrhf	%v25, %v24, %v23
	vmrlf	%v23, %v24, %v23
	sllg	%r5, %r1, 8
	vst	%v23, 16(%r5,%r2), 4
	vmrhf	%v23, %v22, %v21
	vmrlf	%v21, %v22, %v21
	vst	%v21, 48(%r5,%r2), 4
	vmrhf	%v21, %v20, %v19
	vmrlf	%v19, %v20, %v19
	vst	%v19, 80(%r5,%r2), 4
	vmrhf	%v19, %v18, %v17
	vmrlf	%v17, %v18, %v17
	vst	%v17, 112(%r5,%r2), 4
	vmrhf	%v17, %v16, %v7
	vmrlf	%v7, %v16, %v7
	vst	%v7, 144(%r5,%r2), 4
	vmrhf	%v7, %v6, %v5
	vmrlf	%v5, %v6, %v5
	vst	%v5, 176(%r5,%r2), 4
	vmrhf	%v5, %v4, %v3
	vmrlf	%v3, %v4, %v3
	vst	%v3, 208(%r5,%r2), 4
	vmrhf	%v3, %v2, %v1
	vmrlf	%v1, %v2, %v1
	la	%r1, 1(%r1)
	vst	%v25, 0(%r5,%r2), 4
	vst	%v23, 32(%r5,%r2), 4
	vst	%v21, 64(%r5,%r2), 4
	vst	%v19, 96(%r5,%r2), 4
	vst	%v17, 128(%r5,%r2), 4
	vst	%v7, 160(%r5,%r2), 4
	vst	%v5, 192(%r5,%r2), 4
	vst	%v3, 224(%r5,%r2), 4
	vst	%v1, 240(%r5,%r2), 4
	cgije	%r1, 4, .Lpqz_0_2_0_dilithium_BB19_30
.Lpqz_0_2_0_dilithium_BB19_13:
	sllg	%r5, %r1, 7
	la	%r5, 288(%r5,%r15)
	agrk	%r12, %r5, %r4
	cgije	%r3, 0, .Lpqz_0_2_0_dilithium_BB19_11
	lghi	%r11, 0
	vgbm	%v1, 0
	la	%r14, 160(%r15)
	vgbm	%v2, 0
	vgbm	%v3, 0
	vgbm	%v4, 0
	vgbm	%v5, 0
	vgbm	%v6, 0
	vgbm	%v7, 0
	vgbm	%v16, 0
	vgbm	%v17, 0
	vgbm	%v18, 0
	lgr	%r13, %r3
	vgbm	%v19, 0
	vgbm	%v20, 0
	vgbm	%v21, 0
	vgbm	%v22, 0
	vgbm	%v23, 0
	vgbm	%v24, 0
	j	.Lpqz_0_2_0_dilithium_BB19_16
.Lpqz_0_2_0_dilithium_BB19_15:
	vmaeh	%v24, %v8, %v0, %v24
	vmaoh	%v23, %v8, %v0, %v23
	vmaeh	%v22, %v31, %v0, %v22
	vmaoh	%v21, %v31, %v0, %v21
	vmaeh	%v20, %v30, %v0, %v20
	vmaoh	%v19, %v30, %v0, %v19
	vmaeh	%v18, %v27, %v0, %v18
	vmaoh	%v17, %v27, %v0, %v17
	vmaeh	%v16, %v26, %v0, %v16
	vmaoh	%v7, %v26, %v0, %v7
	vmaeh	%v6, %v25, %v0, %v6
	vmaoh	%v5, %v25, %v0, %v5
	vmaeh	%v4, %v28, %v0, %v4
	vmaoh	%v3, %v28, %v0, %v3
	vmaeh	%v2, %v29, %v0, %v2
	vmaoh	%v1, %v29, %v0, %v1
	aghi	%r13, -1
	la	%r14, 14(%r14)
	la	%r11, 1(%r10)
	je	.Lpqz_0_2_0_dilithium_BB19_12
.Lpqz_0_2_0_dilithium_BB19_16:
	clgrjhe	%r11, %r0, .Lpqz_0_2_0_dilithium_BB19_18
	llgh	%r10, 2(%r14)
	risbgn	%r10, %r10, 54, 190, 1
	agr	%r10, %r5
	vl	%v8, 0(%r12)
	vl	%v31, 16(%r12)
	vl	%v30, 32(%r12)
	vl	%v27, 48(%r12)
	vl	%v26, 64(%r12)
	vl	%v25, 80(%r12)
	vl	%v28, 96(%r12)
	vl	%v29, 112(%r12)
	lgr	%r12, %r10
	la	%r10, 1(%r11)
	clgrjl	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_19
	j	.Lpqz_0_2_0_dilithium_BB19_20
.Lpqz_0_2_0_dilithium_BB19_18:
	vgbm	%v25, 0
	vgbm	%v26, 0
	vgbm	%v27, 0
	vgbm	%v30, 0
	la	%r10, 1(%r11)
	vgbm	%v31, 0
	vgbm	%v8, 0
	vgbm	%v28, 0
	vgbm	%v29, 0
	clgrjhe	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_20
.Lpqz_0_2_0_dilithium_BB19_19:
	la	%r9, 2(%r11)
	risbgn	%r9, %r9, 57, 190, 1
	llgh	%r9, 160(%r9,%r15)
	risbgn	%r9, %r9, 54, 190, 1
	agr	%r9, %r5
	vl	%v9, 0(%r12)
	vah	%v8, %v8, %v9
	vl	%v9, 16(%r12)
	vah	%v31, %v31, %v9
	vl	%v9, 32(%r12)
	vah	%v30, %v30, %v9
	vl	%v9, 48(%r12)
	vah	%v27, %v27, %v9
	vl	%v9, 64(%r12)
	vah	%v26, %v26, %v9
	vl	%v9, 80(%r12)
	vah	%v25, %v25, %v9
	vl	%v9, 96(%r12)
	vah	%v28, %v28, %v9
	vl	%v9, 112(%r12)
	vah	%v29, %v29, %v9
	lgr	%r12, %r9
.Lpqz_0_2_0_dilithium_BB19_20:
	la	%r10, 1(%r10)
	clgrjl	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_25
	la	%r10, 1(%r10)
	clgrjl	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_26
.Lpqz_0_2_0_dilithium_BB19_22:
	la	%r10, 1(%r10)
	clgrjl	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_27
.Lpqz_0_2_0_dilithium_BB19_23:
	la	%r10, 1(%r10)
	clgrjl	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_28
.Lpqz_0_2_0_dilithium_BB19_24:
	la	%r10, 1(%r10)
	clgrjhe	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_15
	j	.Lpqz_0_2_0_dilithium_BB19_29
.Lpqz_0_2_0_dilithium_BB19_25:
	la	%r9, 3(%r11)
	risbgn	%r9, %r9, 57, 190, 1
	llgh	%r9, 160(%r9,%r15)
	risbgn	%r9, %r9, 54, 190, 1
	agr	%r9, %r5
	vl	%v9, 0(%r12)
	vah	%v8, %v8, %v9
	vl	%v9, 16(%r12)
	vah	%v31, %v31, %v9
	vl	%v9, 32(%r12)
	vah	%v30, %v30, %v9
	vl	%v9, 48(%r12)
	vah	%v27, %v27, %v9
	vl	%v9, 64(%r12)
	vah	%v26, %v26, %v9
	vl	%v9, 80(%r12)
	vah	%v25, %v25, %v9
	vl	%v9, 96(%r12)
	vah	%v28, %v28, %v9
	vl	%v9, 112(%r12)
	vah	%v29, %v29, %v9
	lgr	%r12, %r9
	la	%r10, 1(%r10)
	clgrjhe	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_22
.Lpqz_0_2_0_dilithium_BB19_26:
	la	%r9, 4(%r11)
	risbgn	%r9, %r9, 57, 190, 1
	llgh	%r9, 160(%r9,%r15)
	risbgn	%r9, %r9, 54, 190, 1
	agr	%r9, %r5
	vl	%v9, 0(%r12)
	vah	%v8, %v8, %v9
	vl	%v9, 16(%r12)
	vah	%v31, %v31, %v9
	vl	%v9, 32(%r12)
	vah	%v30, %v30, %v9
	vl	%v9, 48(%r12)
	vah	%v27, %v27, %v9
	vl	%v9, 64(%r12)
	vah	%v26, %v26, %v9
	vl	%v9, 80(%r12)
	vah	%v25, %v25, %v9
	vl	%v9, 96(%r12)
	vah	%v28, %v28, %v9
	vl	%v9, 112(%r12)
	vah	%v29, %v29, %v9
	lgr	%r12, %r9
	la	%r10, 1(%r10)
	clgrjhe	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_23
.Lpqz_0_2_0_dilithium_BB19_27:
	la	%r9, 5(%r11)
	risbgn	%r9, %r9, 57, 190, 1
	llgh	%r9, 160(%r9,%r15)
	risbgn	%r9, %r9, 54, 190, 1
	agr	%r9, %r5
	vl	%v9, 0(%r12)
	vah	%v8, %v8, %v9
	vl	%v9, 16(%r12)
	vah	%v31, %v31, %v9
	vl	%v9, 32(%r12)
	vah	%v30, %v30, %v9
	vl	%v9, 48(%r12)
	vah	%v27, %v27, %v9
	vl	%v9, 64(%r12)
	vah	%v26, %v26, %v9
	vl	%v9, 80(%r12)
	vah	%v25, %v25, %v9
	vl	%v9, 96(%r12)
	vah	%v28, %v28, %v9
	vl	%v9, 112(%r12)
	vah	%v29, %v29, %v9
	lgr	%r12, %r9
	la	%r10, 1(%r10)
	clgrjhe	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_24
.Lpqz_0_2_0_dilithium_BB19_28:
	la	%r9, 6(%r11)
	risbgn	%r9, %r9, 57, 190, 1
	llgh	%r9, 160(%r9,%r15)
	risbgn	%r9, %r9, 54, 190, 1
	agr	%r9, %r5
	vl	%v9, 0(%r12)
	vah	%v8, %v8, %v9
	vl	%v9, 16(%r12)
	vah	%v31, %v31, %v9
	vl	%v9, 32(%r12)
	vah	%v30, %v30, %v9
	vl	%v9, 48(%r12)
	vah	%v27, %v27, %v9
	vl	%v9, 64(%r12)
	vah	%v26, %v26, %v9
	vl	%v9, 80(%r12)
	vah	%v25, %v25, %v9
	vl	%v9, 96(%r12)
	vah	%v28, %v28, %v9
	vl	%v9, 112(%r12)
	vah	%v29, %v29, %v9
	lgr	%r12, %r9
	la	%r10, 1(%r10)
	clgrjhe	%r10, %r0, .Lpqz_0_2_0_dilithium_BB19_15
.Lpqz_0_2_0_dilithium_BB19_29:
	la	%r11, 7(%r11)
	risbgn	%r11, %r11, 57, 190, 1
	llgh	%r11, 160(%r11,%r15)
	risbgn	%r11, %r11, 54, 190, 1
	agr	%r11, %r5
	vl	%v9, 0(%r12)
	vah	%v8, %v8, %v9
	vl	%v9, 16(%r12)
	vah	%v31, %v31, %v9
	vl	%v9, 32(%r12)
	vah	%v30, %v30, %v9
	vl	%v9, 48(%r12)
	vah	%v27, %v27, %v9
	vl	%v9, 64(%r12)
	vah	%v26, %v26, %v9
	vl	%v9, 80(%r12)
	vah	%v25, %v25, %v9
	vl	%v9, 96(%r12)
	vah	%v28, %v28, %v9
	vl	%v9, 112(%r12)
	vah	%v29, %v29, %v9
	lgr	%r12, %r11
	j	.Lpqz_0_2_0_dilithium_BB19_15
.Lpqz_0_2_0_dilithium_BB19_30:
	ld	%f8, 1832(%r15)
	ld	%f9, 1824(%r15)
	lmg	%r9, %r15, 1912(%r15)
	br	%r14
.Lpqz_0_2_0_dilithium_func_end19:
	.size	pqz_0_2_0_dilithium_times_t0, .Lpqz_0_2_0_dilithium_func_end19-pqz_0_2_0_dilithium_times_t0
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI20_0:
	.byte	1
	.byte	0
	.byte	1
	.byte	0
	.byte	1
	.byte	0
	.byte	2
	.byte	1
	.byte	2
	.byte	1
	.byte	2
	.byte	1
	.byte	3
	.byte	2
	.byte	3
	.byte	2
.Lpqz_0_2_0_dilithium_CPI20_1:
	.short	0
	.short	3
	.short	6
	.short	1
	.short	4
	.short	7
	.short	2
	.short	5
	.section	.text.pqz_0_2_0_dilithium_unpack_eta2,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_unpack_eta2
	.hidden	pqz_0_2_0_dilithium_unpack_eta2
	.p2align	4
	.type	pqz_0_2_0_dilithium_unpack_eta2,@function
pqz_0_2_0_dilithium_unpack_eta2:
	.cfi_startproc
	vl	%v1, 0(%r3)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI20_0
	vl	%v0, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI20_1
	vperm	%v2, %v1, %v1, %v0
	vl	%v1, 0(%r1), 3
	vesrlvh	%v3, %v2, %v1
	vl	%v2, 3(%r3)
	vperm	%v2, %v2, %v2, %v0
	vesrlvh	%v4, %v2, %v1
	vrepib	%v2, 7
	vn	%v3, %v3, %v2
	vn	%v4, %v4, %v2
	vpkh	%v4, %v3, %v4
	vrepib	%v3, 2
	vsb	%v4, %v3, %v4
	vst	%v4, 0(%r2), 4
	vl	%v4, 6(%r3)
	vl	%v5, 9(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 15(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 16(%r2), 4
	vl	%v4, 12(%r3)
	vperm	%v4, %v4, %v4, %v0
	lhi	%r0, 14
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 21(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 32(%r2), 4
	vl	%v4, 18(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 27(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 48(%r2), 4
	vl	%v4, 24(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 33(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 64(%r2), 4
	vl	%v4, 30(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 39(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 80(%r2), 4
	vl	%v4, 36(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 45(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 96(%r2), 4
	vl	%v4, 42(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 51(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 112(%r2), 4
	vl	%v4, 48(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 57(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 128(%r2), 4
	vl	%v4, 54(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 63(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 144(%r2), 4
	vl	%v4, 60(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 69(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 160(%r2), 4
	vl	%v4, 66(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 75(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 176(%r2), 4
	vl	%v4, 72(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vsb	%v4, %v3, %v4
	vst	%v4, 192(%r2), 4
	vl	%v4, 78(%r3)
	vll	%v5, %r0, 81(%r3)
	lhi	%r0, 11
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vsb	%v4, %v3, %v4
	vst	%v4, 208(%r2), 4
	vll	%v4, %r0, 84(%r3)
	lhi	%r0, 8
	vll	%v5, %r0, 87(%r3)
	lhi	%r0, 5
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vsb	%v4, %v3, %v4
	vst	%v4, 224(%r2), 4
	vll	%v4, %r0, 90(%r3)
	lhi	%r0, 2
	vll	%v5, %r0, 93(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v0, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v0, %v0, %v1
	vn	%v1, %v4, %v2
	vn	%v0, %v0, %v2
	vpkh	%v0, %v1, %v0
	vsb	%v0, %v3, %v0
	vst	%v0, 240(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end20:
	.size	pqz_0_2_0_dilithium_unpack_eta2, .Lpqz_0_2_0_dilithium_func_end20-pqz_0_2_0_dilithium_unpack_eta2
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI21_0:
	.byte	1
	.byte	0
	.byte	1
	.byte	0
	.byte	2
	.byte	1
	.byte	2
	.byte	1
	.byte	3
	.byte	2
	.byte	3
	.byte	2
	.byte	4
	.byte	3
	.byte	4
	.byte	3
	.section	.text.pqz_0_2_0_dilithium_unpack_eta4,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_unpack_eta4
	.hidden	pqz_0_2_0_dilithium_unpack_eta4
	.p2align	4
	.type	pqz_0_2_0_dilithium_unpack_eta4,@function
pqz_0_2_0_dilithium_unpack_eta4:
	.cfi_startproc
	vl	%v1, 0(%r3)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI21_0
	vl	%v0, 0(%r1), 3
	vperm	%v2, %v1, %v1, %v0
	vrepif	%v1, 4
	vesrlvh	%v3, %v2, %v1
	vl	%v2, 4(%r3)
	vl	%v5, 12(%r3)
	vperm	%v2, %v2, %v2, %v0
	vesrlvh	%v4, %v2, %v1
	vrepib	%v2, 15
	vn	%v3, %v3, %v2
	vn	%v4, %v4, %v2
	vpkh	%v4, %v3, %v4
	vrepib	%v3, 4
	vsb	%v4, %v3, %v4
	vst	%v4, 0(%r2), 4
	vl	%v4, 8(%r3)
	lhi	%r0, 11
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 20(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 16(%r2), 4
	vl	%v4, 16(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 28(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 32(%r2), 4
	vl	%v4, 24(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 36(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 48(%r2), 4
	vl	%v4, 32(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 44(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 64(%r2), 4
	vl	%v4, 40(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 52(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 80(%r2), 4
	vl	%v4, 48(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 60(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 96(%r2), 4
	vl	%v4, 56(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 68(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 112(%r2), 4
	vl	%v4, 64(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 76(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 128(%r2), 4
	vl	%v4, 72(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 84(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 144(%r2), 4
	vl	%v4, 80(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 92(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 160(%r2), 4
	vl	%v4, 88(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 100(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 176(%r2), 4
	vl	%v4, 96(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vl	%v5, 108(%r3)
	vsb	%v4, %v3, %v4
	vst	%v4, 192(%r2), 4
	vl	%v4, 104(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vsb	%v4, %v3, %v4
	vst	%v4, 208(%r2), 4
	vl	%v4, 112(%r3)
	vll	%v5, %r0, 116(%r3)
	lhi	%r0, 7
	vperm	%v4, %v4, %v4, %v0
	vperm	%v5, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v5, %v5, %v1
	vn	%v4, %v4, %v2
	vn	%v5, %v5, %v2
	vpkh	%v4, %v4, %v5
	vsb	%v4, %v3, %v4
	vst	%v4, 224(%r2), 4
	vll	%v4, %r0, 120(%r3)
	lhi	%r0, 3
	vll	%v5, %r0, 124(%r3)
	vperm	%v4, %v4, %v4, %v0
	vperm	%v0, %v5, %v5, %v0
	vesrlvh	%v4, %v4, %v1
	vesrlvh	%v0, %v0, %v1
	vn	%v1, %v4, %v2
	vn	%v0, %v0, %v2
	vpkh	%v0, %v1, %v0
	vsb	%v0, %v3, %v0
	vst	%v0, 240(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end21:
	.size	pqz_0_2_0_dilithium_unpack_eta4, .Lpqz_0_2_0_dilithium_func_end21-pqz_0_2_0_dilithium_unpack_eta4
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI22_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	4
	.byte	3
	.byte	2
	.byte	1
	.byte	5
	.byte	4
	.byte	3
	.byte	2
	.byte	6
	.byte	5
	.byte	4
	.byte	3
.Lpqz_0_2_0_dilithium_CPI22_1:
	.long	0
	.long	2
	.long	4
	.long	6
	.section	.text.pqz_0_2_0_dilithium_unpack_minus_t1,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_unpack_minus_t1
	.hidden	pqz_0_2_0_dilithium_unpack_minus_t1
	.p2align	4
	.type	pqz_0_2_0_dilithium_unpack_minus_t1,@function
pqz_0_2_0_dilithium_unpack_minus_t1:
	.cfi_startproc
	vl	%v2, 0(%r3)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI22_0
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI22_1
	vperm	%v3, %v2, %v2, %v1
	vl	%v2, 0(%r1), 3
	vesrlvf	%v4, %v3, %v2
	vrepif	%v3, 1023
	vn	%v4, %v4, %v3
	vrepif	%v0, -8192
	vmlf	%v4, %v4, %v0
	vst	%v4, 0(%r2), 4
	vl	%v4, 5(%r3)
	lhi	%r0, 14
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 16(%r2), 4
	vl	%v4, 10(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 32(%r2), 4
	vl	%v4, 15(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 48(%r2), 4
	vl	%v4, 20(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 64(%r2), 4
	vl	%v4, 25(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 80(%r2), 4
	vl	%v4, 30(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 96(%r2), 4
	vl	%v4, 35(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 112(%r2), 4
	vl	%v4, 40(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 128(%r2), 4
	vl	%v4, 45(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 144(%r2), 4
	vl	%v4, 50(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 160(%r2), 4
	vl	%v4, 55(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 176(%r2), 4
	vl	%v4, 60(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 192(%r2), 4
	vl	%v4, 65(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 208(%r2), 4
	vl	%v4, 70(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 224(%r2), 4
	vl	%v4, 75(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 240(%r2), 4
	vl	%v4, 80(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 256(%r2), 4
	vl	%v4, 85(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 272(%r2), 4
	vl	%v4, 90(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 288(%r2), 4
	vl	%v4, 95(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 304(%r2), 4
	vl	%v4, 100(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 320(%r2), 4
	vl	%v4, 105(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 336(%r2), 4
	vl	%v4, 110(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 352(%r2), 4
	vl	%v4, 115(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 368(%r2), 4
	vl	%v4, 120(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 384(%r2), 4
	vl	%v4, 125(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 400(%r2), 4
	vl	%v4, 130(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 416(%r2), 4
	vl	%v4, 135(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 432(%r2), 4
	vl	%v4, 140(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 448(%r2), 4
	vl	%v4, 145(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 464(%r2), 4
	vl	%v4, 150(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 480(%r2), 4
	vl	%v4, 155(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 496(%r2), 4
	vl	%v4, 160(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 512(%r2), 4
	vl	%v4, 165(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 528(%r2), 4
	vl	%v4, 170(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 544(%r2), 4
	vl	%v4, 175(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 560(%r2), 4
	vl	%v4, 180(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 576(%r2), 4
	vl	%v4, 185(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 592(%r2), 4
	vl	%v4, 190(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 608(%r2), 4
	vl	%v4, 195(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 624(%r2), 4
	vl	%v4, 200(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 640(%r2), 4
	vl	%v4, 205(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 656(%r2), 4
	vl	%v4, 210(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 672(%r2), 4
	vl	%v4, 215(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 688(%r2), 4
	vl	%v4, 220(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 704(%r2), 4
	vl	%v4, 225(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 720(%r2), 4
	vl	%v4, 230(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 736(%r2), 4
	vl	%v4, 235(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 752(%r2), 4
	vl	%v4, 240(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 768(%r2), 4
	vl	%v4, 245(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 784(%r2), 4
	vl	%v4, 250(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 800(%r2), 4
	vl	%v4, 255(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 816(%r2), 4
	vl	%v4, 260(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 832(%r2), 4
	vl	%v4, 265(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 848(%r2), 4
	vl	%v4, 270(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 864(%r2), 4
	vl	%v4, 275(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 880(%r2), 4
	vl	%v4, 280(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 896(%r2), 4
	vl	%v4, 285(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 912(%r2), 4
	vl	%v4, 290(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 928(%r2), 4
	vl	%v4, 295(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 944(%r2), 4
	vl	%v4, 300(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 960(%r2), 4
	vll	%v4, %r0, 305(%r3)
	lhi	%r0, 9
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 976(%r2), 4
	vll	%v4, %r0, 310(%r3)
	lhi	%r0, 4
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vmlf	%v4, %v4, %v0
	vst	%v4, 992(%r2), 4
	vll	%v4, %r0, 315(%r3)
	vperm	%v1, %v4, %v4, %v1
	vesrlvf	%v1, %v1, %v2
	vn	%v1, %v1, %v3
	vmlf	%v0, %v1, %v0
	vst	%v0, 1008(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end22:
	.size	pqz_0_2_0_dilithium_unpack_minus_t1, .Lpqz_0_2_0_dilithium_func_end22-pqz_0_2_0_dilithium_unpack_minus_t1
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI23_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	4
	.byte	3
	.byte	2
	.byte	1
	.byte	6
	.byte	5
	.byte	4
	.byte	3
	.byte	7
	.byte	6
	.byte	5
	.byte	4
.Lpqz_0_2_0_dilithium_CPI23_1:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	5
	.byte	4
	.byte	3
	.byte	2
	.byte	6
	.byte	5
	.byte	4
	.byte	3
	.byte	8
	.byte	7
	.byte	6
	.byte	5
.Lpqz_0_2_0_dilithium_CPI23_2:
	.long	0
	.long	5
	.long	2
	.long	7
.Lpqz_0_2_0_dilithium_CPI23_3:
	.long	4
	.long	1
	.long	6
	.long	3
	.section	.text.pqz_0_2_0_dilithium_unpack_t0,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_unpack_t0
	.hidden	pqz_0_2_0_dilithium_unpack_t0
	.p2align	4
	.type	pqz_0_2_0_dilithium_unpack_t0,@function
pqz_0_2_0_dilithium_unpack_t0:
	.cfi_startproc
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI23_0
	vl	%v2, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI23_1
	vl	%v3, 0(%r3)
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI23_2
	vl	%v4, 0(%r1), 3
	vperm	%v3, %v3, %v3, %v2
	vesrlvf	%v5, %v3, %v4
	vrepif	%v3, 8191
	vn	%v5, %v5, %v3
	vrepif	%v0, 4096
	vsf	%v5, %v0, %v5
	vst	%v5, 0(%r2), 4
	vl	%v5, 6(%r3)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI23_3
	lhi	%r0, 12
	vperm	%v6, %v5, %v5, %v1
	vl	%v5, 0(%r1), 3
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 16(%r2), 4
	vl	%v6, 13(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 32(%r2), 4
	vl	%v6, 19(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 48(%r2), 4
	vl	%v6, 26(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 64(%r2), 4
	vl	%v6, 32(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 80(%r2), 4
	vl	%v6, 39(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 96(%r2), 4
	vl	%v6, 45(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 112(%r2), 4
	vl	%v6, 52(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 128(%r2), 4
	vl	%v6, 58(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 144(%r2), 4
	vl	%v6, 65(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 160(%r2), 4
	vl	%v6, 71(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 176(%r2), 4
	vl	%v6, 78(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 192(%r2), 4
	vl	%v6, 84(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 208(%r2), 4
	vl	%v6, 91(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 224(%r2), 4
	vl	%v6, 97(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 240(%r2), 4
	vl	%v6, 104(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 256(%r2), 4
	vl	%v6, 110(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 272(%r2), 4
	vl	%v6, 117(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 288(%r2), 4
	vl	%v6, 123(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 304(%r2), 4
	vl	%v6, 130(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 320(%r2), 4
	vl	%v6, 136(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 336(%r2), 4
	vl	%v6, 143(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 352(%r2), 4
	vl	%v6, 149(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 368(%r2), 4
	vl	%v6, 156(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 384(%r2), 4
	vl	%v6, 162(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 400(%r2), 4
	vl	%v6, 169(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 416(%r2), 4
	vl	%v6, 175(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 432(%r2), 4
	vl	%v6, 182(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 448(%r2), 4
	vl	%v6, 188(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 464(%r2), 4
	vl	%v6, 195(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 480(%r2), 4
	vl	%v6, 201(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 496(%r2), 4
	vl	%v6, 208(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 512(%r2), 4
	vl	%v6, 214(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 528(%r2), 4
	vl	%v6, 221(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 544(%r2), 4
	vl	%v6, 227(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 560(%r2), 4
	vl	%v6, 234(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 576(%r2), 4
	vl	%v6, 240(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 592(%r2), 4
	vl	%v6, 247(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 608(%r2), 4
	vl	%v6, 253(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 624(%r2), 4
	vl	%v6, 260(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 640(%r2), 4
	vl	%v6, 266(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 656(%r2), 4
	vl	%v6, 273(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 672(%r2), 4
	vl	%v6, 279(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 688(%r2), 4
	vl	%v6, 286(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 704(%r2), 4
	vl	%v6, 292(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 720(%r2), 4
	vl	%v6, 299(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 736(%r2), 4
	vl	%v6, 305(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 752(%r2), 4
	vl	%v6, 312(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 768(%r2), 4
	vl	%v6, 318(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 784(%r2), 4
	vl	%v6, 325(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 800(%r2), 4
	vl	%v6, 331(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 816(%r2), 4
	vl	%v6, 338(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 832(%r2), 4
	vl	%v6, 344(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 848(%r2), 4
	vl	%v6, 351(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 864(%r2), 4
	vl	%v6, 357(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 880(%r2), 4
	vl	%v6, 364(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 896(%r2), 4
	vl	%v6, 370(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 912(%r2), 4
	vl	%v6, 377(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 928(%r2), 4
	vl	%v6, 383(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 944(%r2), 4
	vl	%v6, 390(%r3)
	vperm	%v6, %v6, %v6, %v2
	vesrlvf	%v6, %v6, %v4
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 960(%r2), 4
	vl	%v6, 396(%r3)
	vperm	%v6, %v6, %v6, %v1
	vesrlvf	%v6, %v6, %v5
	vn	%v6, %v6, %v3
	vsf	%v6, %v0, %v6
	vst	%v6, 976(%r2), 4
	vll	%v6, %r0, 403(%r3)
	lhi	%r0, 6
	vperm	%v2, %v6, %v6, %v2
	vesrlvf	%v2, %v2, %v4
	vn	%v2, %v2, %v3
	vsf	%v2, %v0, %v2
	vst	%v2, 992(%r2), 4
	vll	%v2, %r0, 409(%r3)
	vperm	%v1, %v2, %v2, %v1
	vesrlvf	%v1, %v1, %v5
	vn	%v1, %v1, %v3
	vsf	%v0, %v0, %v1
	vst	%v0, 1008(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end23:
	.size	pqz_0_2_0_dilithium_unpack_t0, .Lpqz_0_2_0_dilithium_func_end23-pqz_0_2_0_dilithium_unpack_t0
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI24_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	5
	.byte	4
	.byte	3
	.byte	2
	.byte	7
	.byte	6
	.byte	5
	.byte	4
	.byte	9
	.byte	8
	.byte	7
	.byte	6
.Lpqz_0_2_0_dilithium_CPI24_1:
	.long	0
	.long	2
	.long	4
	.long	6
	.section	.text.pqz_0_2_0_dilithium_unpack_z18,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_unpack_z18
	.hidden	pqz_0_2_0_dilithium_unpack_z18
	.p2align	4
	.type	pqz_0_2_0_dilithium_unpack_z18,@function
pqz_0_2_0_dilithium_unpack_z18:
	.cfi_startproc
	vl	%v2, 0(%r3)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI24_0
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI24_1
	vperm	%v3, %v2, %v2, %v1
	vl	%v2, 0(%r1), 3
	vesrlvf	%v4, %v3, %v2
	vgmf	%v3, 14, 31
	vn	%v4, %v4, %v3
	vgmf	%v0, 14, 14
	vsf	%v4, %v0, %v4
	vst	%v4, 0(%r2), 4
	vl	%v4, 9(%r3)
	lhi	%r0, 8
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 16(%r2), 4
	vl	%v4, 18(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 32(%r2), 4
	vl	%v4, 27(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 48(%r2), 4
	vl	%v4, 36(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 64(%r2), 4
	vl	%v4, 45(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 80(%r2), 4
	vl	%v4, 54(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 96(%r2), 4
	vl	%v4, 63(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 112(%r2), 4
	vl	%v4, 72(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 128(%r2), 4
	vl	%v4, 81(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 144(%r2), 4
	vl	%v4, 90(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 160(%r2), 4
	vl	%v4, 99(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 176(%r2), 4
	vl	%v4, 108(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 192(%r2), 4
	vl	%v4, 117(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 208(%r2), 4
	vl	%v4, 126(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 224(%r2), 4
	vl	%v4, 135(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 240(%r2), 4
	vl	%v4, 144(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 256(%r2), 4
	vl	%v4, 153(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 272(%r2), 4
	vl	%v4, 162(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 288(%r2), 4
	vl	%v4, 171(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 304(%r2), 4
	vl	%v4, 180(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 320(%r2), 4
	vl	%v4, 189(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 336(%r2), 4
	vl	%v4, 198(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 352(%r2), 4
	vl	%v4, 207(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 368(%r2), 4
	vl	%v4, 216(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 384(%r2), 4
	vl	%v4, 225(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 400(%r2), 4
	vl	%v4, 234(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 416(%r2), 4
	vl	%v4, 243(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 432(%r2), 4
	vl	%v4, 252(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 448(%r2), 4
	vl	%v4, 261(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 464(%r2), 4
	vl	%v4, 270(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 480(%r2), 4
	vl	%v4, 279(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 496(%r2), 4
	vl	%v4, 288(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 512(%r2), 4
	vl	%v4, 297(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 528(%r2), 4
	vl	%v4, 306(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 544(%r2), 4
	vl	%v4, 315(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 560(%r2), 4
	vl	%v4, 324(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 576(%r2), 4
	vl	%v4, 333(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 592(%r2), 4
	vl	%v4, 342(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 608(%r2), 4
	vl	%v4, 351(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 624(%r2), 4
	vl	%v4, 360(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 640(%r2), 4
	vl	%v4, 369(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 656(%r2), 4
	vl	%v4, 378(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 672(%r2), 4
	vl	%v4, 387(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 688(%r2), 4
	vl	%v4, 396(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 704(%r2), 4
	vl	%v4, 405(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 720(%r2), 4
	vl	%v4, 414(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 736(%r2), 4
	vl	%v4, 423(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 752(%r2), 4
	vl	%v4, 432(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 768(%r2), 4
	vl	%v4, 441(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 784(%r2), 4
	vl	%v4, 450(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 800(%r2), 4
	vl	%v4, 459(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 816(%r2), 4
	vl	%v4, 468(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 832(%r2), 4
	vl	%v4, 477(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 848(%r2), 4
	vl	%v4, 486(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 864(%r2), 4
	vl	%v4, 495(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 880(%r2), 4
	vl	%v4, 504(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 896(%r2), 4
	vl	%v4, 513(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 912(%r2), 4
	vl	%v4, 522(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 928(%r2), 4
	vl	%v4, 531(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 944(%r2), 4
	vl	%v4, 540(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 960(%r2), 4
	vl	%v4, 549(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 976(%r2), 4
	vl	%v4, 558(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 992(%r2), 4
	vll	%v4, %r0, 567(%r3)
	vperm	%v1, %v4, %v4, %v1
	vesrlvf	%v1, %v1, %v2
	vn	%v1, %v1, %v3
	vsf	%v0, %v0, %v1
	vst	%v0, 1008(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end24:
	.size	pqz_0_2_0_dilithium_unpack_z18, .Lpqz_0_2_0_dilithium_func_end24-pqz_0_2_0_dilithium_unpack_z18
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_dilithium_CPI25_0:
	.byte	3
	.byte	2
	.byte	1
	.byte	0
	.byte	5
	.byte	4
	.byte	3
	.byte	2
	.byte	8
	.byte	7
	.byte	6
	.byte	5
	.byte	10
	.byte	9
	.byte	8
	.byte	7
	.section	.text.pqz_0_2_0_dilithium_unpack_z20,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_unpack_z20
	.hidden	pqz_0_2_0_dilithium_unpack_z20
	.p2align	4
	.type	pqz_0_2_0_dilithium_unpack_z20,@function
pqz_0_2_0_dilithium_unpack_z20:
	.cfi_startproc
	vl	%v2, 0(%r3)
	larl	%r1, .Lpqz_0_2_0_dilithium_CPI25_0
	vl	%v1, 0(%r1), 3
	vperm	%v3, %v2, %v2, %v1
	vrepig	%v2, 4
	vesrlvf	%v4, %v3, %v2
	vgmf	%v3, 12, 31
	vn	%v4, %v4, %v3
	vgmf	%v0, 12, 12
	vsf	%v4, %v0, %v4
	vst	%v4, 0(%r2), 4
	vl	%v4, 10(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 16(%r2), 4
	vl	%v4, 20(%r3)
	lhi	%r0, 9
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 32(%r2), 4
	vl	%v4, 30(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 48(%r2), 4
	vl	%v4, 40(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 64(%r2), 4
	vl	%v4, 50(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 80(%r2), 4
	vl	%v4, 60(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 96(%r2), 4
	vl	%v4, 70(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 112(%r2), 4
	vl	%v4, 80(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 128(%r2), 4
	vl	%v4, 90(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 144(%r2), 4
	vl	%v4, 100(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 160(%r2), 4
	vl	%v4, 110(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 176(%r2), 4
	vl	%v4, 120(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 192(%r2), 4
	vl	%v4, 130(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 208(%r2), 4
	vl	%v4, 140(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 224(%r2), 4
	vl	%v4, 150(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 240(%r2), 4
	vl	%v4, 160(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 256(%r2), 4
	vl	%v4, 170(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 272(%r2), 4
	vl	%v4, 180(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 288(%r2), 4
	vl	%v4, 190(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 304(%r2), 4
	vl	%v4, 200(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 320(%r2), 4
	vl	%v4, 210(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 336(%r2), 4
	vl	%v4, 220(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 352(%r2), 4
	vl	%v4, 230(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 368(%r2), 4
	vl	%v4, 240(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 384(%r2), 4
	vl	%v4, 250(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 400(%r2), 4
	vl	%v4, 260(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 416(%r2), 4
	vl	%v4, 270(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 432(%r2), 4
	vl	%v4, 280(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 448(%r2), 4
	vl	%v4, 290(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 464(%r2), 4
	vl	%v4, 300(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 480(%r2), 4
	vl	%v4, 310(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 496(%r2), 4
	vl	%v4, 320(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 512(%r2), 4
	vl	%v4, 330(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 528(%r2), 4
	vl	%v4, 340(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 544(%r2), 4
	vl	%v4, 350(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 560(%r2), 4
	vl	%v4, 360(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 576(%r2), 4
	vl	%v4, 370(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 592(%r2), 4
	vl	%v4, 380(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 608(%r2), 4
	vl	%v4, 390(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 624(%r2), 4
	vl	%v4, 400(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 640(%r2), 4
	vl	%v4, 410(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 656(%r2), 4
	vl	%v4, 420(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 672(%r2), 4
	vl	%v4, 430(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 688(%r2), 4
	vl	%v4, 440(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 704(%r2), 4
	vl	%v4, 450(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 720(%r2), 4
	vl	%v4, 460(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 736(%r2), 4
	vl	%v4, 470(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 752(%r2), 4
	vl	%v4, 480(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 768(%r2), 4
	vl	%v4, 490(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 784(%r2), 4
	vl	%v4, 500(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 800(%r2), 4
	vl	%v4, 510(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 816(%r2), 4
	vl	%v4, 520(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 832(%r2), 4
	vl	%v4, 530(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 848(%r2), 4
	vl	%v4, 540(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 864(%r2), 4
	vl	%v4, 550(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 880(%r2), 4
	vl	%v4, 560(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 896(%r2), 4
	vl	%v4, 570(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 912(%r2), 4
	vl	%v4, 580(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 928(%r2), 4
	vl	%v4, 590(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 944(%r2), 4
	vl	%v4, 600(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 960(%r2), 4
	vl	%v4, 610(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 976(%r2), 4
	vl	%v4, 620(%r3)
	vperm	%v4, %v4, %v4, %v1
	vesrlvf	%v4, %v4, %v2
	vn	%v4, %v4, %v3
	vsf	%v4, %v0, %v4
	vst	%v4, 992(%r2), 4
	vll	%v4, %r0, 630(%r3)
	vperm	%v1, %v4, %v4, %v1
	vesrlvf	%v1, %v1, %v2
	vn	%v1, %v1, %v3
	vsf	%v0, %v0, %v1
	vst	%v0, 1008(%r2), 4
	br	%r14
.Lpqz_0_2_0_dilithium_func_end25:
	.size	pqz_0_2_0_dilithium_unpack_z20, .Lpqz_0_2_0_dilithium_func_end25-pqz_0_2_0_dilithium_unpack_z20
	.cfi_endproc
	.section	.text.pqz_0_2_0_dilithium_widen,"ax",@progbits
	.globl	pqz_0_2_0_dilithium_widen
	.hidden	pqz_0_2_0_dilithium_widen
	.p2align	4
	.type	pqz_0_2_0_dilithium_widen,@function
pqz_0_2_0_dilithium_widen:
	.cfi_startproc
	lghi	%r1, -1024
.Lpqz_0_2_0_dilithium_BB26_1:
	vl	%v0, 0(%r3), 4
	vuplb	%v1, %v0
	vuphb	%v0, %v0
	vuplhw	%v2, %v0
	vuphh	%v0, %v0
	vst	%v0, 1024(%r1,%r2), 4
	vl	%v0, 16(%r3), 4
	vuplhw	%v3, %v1
	vuphh	%v1, %v1
	vst	%v2, 1040(%r1,%r2), 4
	vst	%v1, 1056(%r1,%r2), 4
	vuplb	%v1, %v0
	vuphb	%v0, %v0
	vuplhw	%v2, %v0
	vuphh	%v0, %v0
	vst	%v0, 1088(%r1,%r2), 4
	vl	%v0, 32(%r3), 4
	vst	%v3, 1072(%r1,%r2), 4
	vuplhw	%v3, %v1
	vuphh	%v1, %v1
	vst	%v2, 1104(%r1,%r2), 4
	vst	%v1, 1120(%r1,%r2), 4
	vuplb	%v1, %v0
	vuphb	%v0, %v0
	vuplhw	%v2, %v0
	vuphh	%v0, %v0
	vst	%v0, 1152(%r1,%r2), 4
	vl	%v0, 48(%r3), 4
	vst	%v3, 1136(%r1,%r2), 4
	vuplhw	%v3, %v1
	vuphh	%v1, %v1
	vst	%v2, 1168(%r1,%r2), 4
	vst	%v1, 1184(%r1,%r2), 4
	vuplb	%v1, %v0
	vuphb	%v0, %v0
	vst	%v3, 1200(%r1,%r2), 4
	vuplhw	%v2, %v0
	vst	%v2, 1232(%r1,%r2), 4
	la	%r3, 64(%r3)
	vuphh	%v0, %v0
	vst	%v0, 1216(%r1,%r2), 4
	vuplhw	%v3, %v1
	vst	%v3, 1264(%r1,%r2), 4
	vuphh	%v1, %v1
	vst	%v1, 1248(%r1,%r2), 4
	la	%r1, 256(%r1)
	cgijlh	%r1, 0, .Lpqz_0_2_0_dilithium_BB26_1
	br	%r14
.Lpqz_0_2_0_dilithium_func_end26:
	.size	pqz_0_2_0_dilithium_widen, .Lpqz_0_2_0_dilithium_func_end26-pqz_0_2_0_dilithium_widen
	.cfi_endproc
	.type	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample9POSITIONS,@object
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	1, 0x0
pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample9POSITIONS:
	.ascii	"\000\004\001\005\002\006\003\007"
	.size	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample9POSITIONS, 8
	.type	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TAILS,@object
	.section	.rodata._RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TAILS,"a",@progbits
	.p2align	3, 0x0
pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TAILS:
	.ascii	"\000.\343\361\000.\343\361\000\023~\271\000\023~\271]\337Y\033]\337Y\033'\0073\177'\0073\177\000\000\006\331\000\035\210<\000(\224\305\377\351\310\356\000\r\265m;\037?ZQ=\330\324\323\206\276\b\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\327\311/\377\327\311/\000:\306\357\000:\306\357\257~>1\257~>1u\253G\347u\253G\347\377\327g\310\377\344\325\375\377\377\030\364\377\325\261\210\256\273?r\311\236b\005\3761ta\253M\344\"\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000?\325L\000?\325L\377\316\322\351\377\316\322\351\177\312\211\243\177\312\211\243\235\2156\022\235\2156\022\377\355\365\335\000\001T\250\000\t\267\377\000<\201z\333\342\262\365\002\251\372y\023t\333\020y!;]\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\320^\340\377\320^\340\377\373\321t\377\373\321t\240\245\3529\240\245\3529\367\240\320E\367\240\320E\377\303\237\367\000#\nM\0002\037\263\377\307H\256\207!\267`F&\"\374dX{V\216t\372\"\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000&H\264\000&H\264\000\036\362V\000\036\362VL\244\220\213L\244\220\213=\364(\216=\364(\216\000\000l\244\000\f\215\r\000\017f\325\000%r\201\000\331~^\031 a\346\036\325_\032J\367\277Z\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000\035\220\242\000\035\220\242\377\305\306\323\377\305\306\323;0\017\216;0\017\216\213p\203\n\213p\203\n\377\341\313\227\377\347\242j\000<`\320\377\306\242\227\303\210\020}\3178\242\212x\337\327\004\215(y\004\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000*\345\233\000*\345\233\377\322x\233\377\322x\233U\340\255\200U\340\255\200\244\332mR\244\332mR\377\346I_\0004\n\210\377\327!\372\377\306}\214\314\205\337\337h/\032\366\256/\200\204\214\336Pz\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\357\021\364\377\357\021\364\000?r\210\000?r\210\336\033o \336\033o \177\004\3206\177\004\3206\0006/\036\000\t\2644\377\374-\262\000%wQlyY}\023mC*\370YznK\001a\302\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000\027Q\002\000\027Q\002\000\007]Y\000\007]Y.\255\257\016.\255\257\016\016\276a{\016\276a{\000?DX\377\344\363\324\000!v*\000\032Zp~\250Y\031\311\332\036\364B\375\022\2774\302\020\033\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000\021\207\272\000\021\207\272\377\322\314\250\377\322\314\250#\0309\310#\0309\310\245\202\261a\245\202\261a\000$n9\0007\034f\000\004\030\250\377\317xXH\356\255\031nT`;\b3\\\307\236\330f\334\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\367^\235\377\367^\235\000\002\226\330\000\002\226\330\356\270\350]\356\270\350]\005.\373\265\005.\373\265\0009-\262\377\334\366\335\377\355\024\231\377\305m\361rx\001\033\271\3341\231\332\037\272:\212\276\222\217\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000%\222\354\000%\222\354\377\315\037\021\377\315\037\021K8\245\223K8\245\223\232$\253\367\232$\253\367\377\317<\344\000(T$\000\023#.\000\0000\201\236aa\034P\274v|&O\357\257\000a\032F\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\300l\347\377\300l\347\377\312\305\201\377\312\305\201\200\271\375~\200\271\375~\225p^\355\225p^\355\000-\277\313\377\375\325\365\000\001\\\325\000&Xz[\226z\350\373\252\324\276\002\272X\221L\304$p\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000\036T\346\000\036T\346\377\3176\300\377\3176\300<\270\371\305<\270\371\305\236U\026\t\236U\026\t\000\024\254\214\000\t[v\377\354\001\313\000!\331\343)cp\211\022\273\232\301\327\371\224\265C\304\266\246\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000\032~y\000\032~y\000\003\227\217\000\003\227\2175\n4#5\n4#\0070\352,\0070\352,\000\006\377\364\377\342\2546\000=\246\004\0004\372\305\016\003h\276\305I\276\345{j\341\302j\020\r/\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\316h\026\377\316h\026\0001\270Y\0001\270Y\234\267Z\235\234\267Z\235c\211\223\236c\211\223\236\000\037\035h\000\034\257F\000\f~I\377\336\300k>Jb\0349l\346\307\031\002\322\203\275p2\222\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\330\244\313\377\330\244\313\000\033H'\000\033H'\2615\344\027\2615\344\0276\235\365\0206\235\365\020\000\030\305:\000 \037\306\377\333\304\376\000\037\b\2171\226\331S@O\237g\267w\332\210> \245\255\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\333\203\317\377\333\203\317\377\335\230y\377\335\230y\266\365[\351\266\365[\351\273\037\272x\273\037\272x\000\b\362\001\000\021\377\335\377\367\361\223\377\326#\215\021\350{\373$\b\273\347\357\337\035\350\2542'1\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\0005\"^\0005\"^\377\300,}\377\300,}j_S\000j_S\000\2009\tB\2009\tB\377\351v\207\377\341\222\302\377\331\374C\377\352\275\371\322\341\306\314\303\026J\f\263\345\177\370\325qN\251\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\354)\320\377\354)\320\377\333\3651\377\333\3651\330I\262\274\330I\262\274\267\330X\246\267\330X\246\377\370?\351\377\355\337\323\377\364\360\274\000\033\376\036\360{\361\033\333\266\223\356\351\333\357(8\n>\037\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\353\344\322\377\353\344\322\000%\216\313\000%\216\313\327\277\2246\327\277\2246K0a\202K0a\202\377\321\265r\000\005)\364\377\327\230F\000-\354\324\243S\271\250\nV}\213\257\034S\267[\360\243q\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000.SL\000.SL\000\tzl\000\tzl\\\275\306\270\\\275\306\270\022\371\226@\022\371\226@\000'\336u\000?L\365\000\013p\t\000=a\336O\320\335\230~\271\227h\026\345\313Ez\342s\247\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000;\210 \000;\210 \377\355H[\377\355H[w.\n\224w.\n\224\332\207X!\332\207X!\377\303B\311\000'33\377\347YV\377\345\264\243\206g,\276Nz\003\344\316\246U\370\313\\\035q\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000,\244\370\000,\244\370\0003|\252\0003|\252Y`G_Y`G_g\023\027\370g\023\027\370\000\031i&\377\341\r\372\377\356>\262\377\314\226\3072\337\003[\302\fw\232\334t\201g\231\023\323\303\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000\024\262\240\000\024\262\240\377\325\2455\377\325\2455)o\233\224)o\233\224\25357\370\25357\370\000<\364/\000\000.g\000\024\351\225\000.\026iz\006\336\304\000\\\3459)\335\241\025\\C\342@\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000(\361\206\000(\361\206\377\325\231\\\377\325\231\\Q\367\211>Q\367\211>\253\035\200\n\253\035\200\n\377\314\255*\000\003G`\000\bR`\000\013\301\211\231@\244\367\006\220d\f\020\250\352\031\027\210\364\016\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\313\026o\377\313\026o\000#J\206\000#J\206\226\022cm\226\022cmF\246\265 F\246\265 \377\320\234\352\377\357*\020\000\007\300\361\000\br\366\241\"\035E\336K\2630\017\205\303R\020\352&h\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\377\366\b%\377\366\b%\377\370\376e\377\370\376e\354\013L\373\354\013L\373\361\371Hn\361\371Hn\000\r\037\360\377\313\247\334\377\375\334,\377\350\345X\032Fqh\2275\2063\373\267E\332\321\277 %\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\000\005R\214\000\005R\214\377\372\377X\377\372\377X\n\247\301\333\n\247\301\333\365\374/ \365\374/ \000!W|\000/\2522\000#\374e\000!v\277B\277\247d_l>QH\n\314#B\376=\t\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377\000\017n\027\000\017n\027\377\334\023\331\377\334\023\331\036\343\346\274\036\343\346\274\270\025\267\376\270\025\267\376\377\322\000\354\000\0322N\377\323Z\032\377\372\001\375\243\352\323m4q\270\005\246\235\334*\364\000\372W\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\305\273}\377\305\273}\377\342\2533\377\342\2533\213Y\321^\213Y\321^\305G\270d\305G\270d\377\373`c\377\312\036#\000<\245U\377\306j\335\366\276u\260\224!O,yi\003N\214\270\351!\000\000\000\001\377\377\377\377\377\377\377\377\000\000\000\001\377\335\336\312\377\335\336\312\000\032\236{\000\032\236{\273\254\177\251\273\254\177\2515JH'5JH'\377\343\001\354\377\364\021\315\000\020\027\016\000\013)*\305\365U\312\350\035\241\230 6)J\026W\351\316\377\377\377\377\000\000\000\001\000\000\000\001\377\377\377\377"
	.size	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TAILS, 2560
	.type	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TWIST,@object
	.section	.rodata._RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TWIST,"a",@progbits
	.p2align	3, 0x0
pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TWIST:
	.ascii	"\000\000?\376\377\346\350\026\000\023\265\270\377\310\357\315\000\200\034\006\315\303\235L'uM\004\221\304\013\337\377\351Z\357\377\341l,\0001\t\224\377\341>\236\322\252\210\375\302\311\n\275b+\262(\302m\327\361\000\035|\346\000\022@\340\000\004\023\030\000\"\336\346;\b\215\255$\212\342p\b(9\376E\317?D\000.|\233\000\017\265\302\000\032\3730\000\020\313\006]\020yd\037s`\2316\003\340\214!\236sZ\377\354\255\305\000+?\006\377\310\371H\377\323\033I\331Q\336\305V\223\260?\221\327\006\236\246 \032\272\377\305\326\f\377\323\235\214\377\373[T\000\001\367\207\213\216\374\250\247$\341\352\366\264U(\003\360\t\373\000=\220\315\000\006\367\f\377\323G\247\377\356\007\231{@i$\r\361\224I\246x\354\356\334\0063\325\000(\261\237\000\030\255\331\377\335\240\320\000\0212\034Qw\233D1h\013\240\2730l\245\"l\322\360\377\356\013\236\000\020g\027\000\001\025\270\000\027\217\363\334\016?\330 \326cW\002+\372\372/+\260\216\000):h\0008C\343\000\004j\352\000=!\260R\211q\267p\243\356\032\b\330\t\361za\367\211\377\314?\003\0003\325\332\000\037\306j\377\307\241m\230d\037\327g\305\244\232?\234\272\257\217&\244\213\377\337\\^\377\324n\261\377\373\020\203\000.>\305\276\250f\234\250\307\224\224\366\036\215\267\\\224\256r\000?\220\f\000\004\241\303\000\004\342\200\0007\273\334\177?\346\373\tE\327c\t\307q\311o\223\234\b\377\323P\317\0008o]\377\317b\261\000,\350A\246\213A\203p\372\367\334\236\255\016\006Y\346\373\013\000<'\270\000\037\374\036\377\303\337\272\000\r=\360xm\212r@\b=\217\207\241]H\032\202\200k\377\342Q\201\377\326\237Z\377\363T\270\000\0049B\304\224'\201\255)\377%\346\243\030\371\bt\241\027\377\376xu\377\314\"^\377\316G\270\377\343s\031\374\360&\020\230*\307\202\234v\216k\306\327\350l\000\030!\004\377\314\363\210\000\026\017\026\000\024\362\2750N\033&\231\315\204-,)5\365)\357\365\252\000\020\374\f\000\031\212z\000\020x\250\000>\003\212\"\000\227\3423!\274\t \371\216\"|&\034\217\377\331\205\n\377\366\311l\377\327:m\377\3769\335\262\366\322O\355\216;\264\256`r\300\374r\326\275\000\004\252\345\000\002\216H\000\017\371K\377\340\244e\tX\037\365\005\035\327l\037\372\224e\3019\030\304\377\364b6\0004&i\000%\256\374\377\305']\350\276\233\325hf\352\352Kp\323\236\2121G=\000/\342\353\000\005\357\234\377\337\031\t\000\035\253\240_\335\314\263\013\3420t\276!\232\352;f\031\017\000\0261P\377\363wD\000\t2\312\000\002\241\236,m\273\026\346\350BC\022j.g\005D\215\031\000\f\b\337\000\025\276\261\000\017\343\321\377\362\226A\030\027\303\301+\210C\272\037\317\225\246\345%\313\251\0002\373\\\377\362\005\374\000\t\220_\377\3730\345f\020;C\344\004\371v\023%\207<\366_a\354\000\fA\373\000\030\024M\000>\360b\377\314c\316\030\212\030U04\246\311~\000C\025\230\255\310A\000>\036\362\000\006)\266\377\307+\327\000<\226\006|\\\372F\fV\201\210\216;=\263yJ]\245\377\352\251I\000(S\302\000\00458\377\336\365+\325G\344OP\273\262K\bl\213\022\275\331\314\370\377\353\036U\377\305i\202\000=a\237\377\363\037\236\32626\341\212\265\262Wz\341\365\210\3468\312f\0007\342`\000\034C\033\000\b\002\013\377\372\005\341o\340\267N8\224Z\246\020\b\027\346\364\b\304I\377\360\005v\0003\220a\377\300\2473\000,\300\301\340\002\354\373g:\217\326\201.\262\252Y\227\347G\000\004\177E\000$\351\327\000+\254\200\377\301]-\t\000\312!I\346&\366Wn\333\b\202\233\001\273\000)\325\343\0003\253\177\377\316\250\245\0006\346\206S\300\265\206gp\331g\2358\230\354m\350\205F\000\000B\256\377\355\b\272\000/\177\271\377\327\260\020\000\205}^\332\007\366J_\0277\020\257K\363\236\0002\027W\000\024\004\021\377\360;o\000+\007\205dG\277'(\022&9\340n\371\376V$\222x\000$Gf\000\024\342$\377\375\224\263\377\332\246kH\240\363\254)\316\273[\373(0\026\265:%\037\377\321\363\024\000\"z5\0006x\246\000\002\000)\243\317\034\200E\005\252\341m\f\216I\004\001RM\377\3144\371\000\f\227\026\000!\351\263\377\343l\243\230P\006\321\0314x\354C\344^\220\306\312\3711\377\352,8\377\363\340\342\000\034\232\026\0000N\214\324M\203\270\347\273\263\0359B|-`\265D\220\000\024\b_\000&\366\375\377\335\374\031\377\340\325\036(\032\304aN\001y\302\273\347,S\301\232\243&\377\305\035O\377\374\031\252\000\035x\372\377\301\360\177\212\035&5\3701`h;\000\263\267\203\301\357t\000\004i\205\000(\332=\000#\335\307\000\035 F\b\325?>Q\310\353\227G\315\200\321:O\037S\377\312\326\265\377\374\032\200\377\306\317\360\000\007\353%\225\222\317\211\3703\f\323\215\203A\265\017\332@p\000)p%\000\021u4\377\340\327\211\377\310e\247R\365\006\234\"\363$\203\301\237z[\220\257z\275\000\016\306\302\377\333c\254\377\344'\306\000\r\n\241\035\224\350\377\266\265\005\324\310A\234\327\032\033\310\276\377\322\033\372\000\nB_\377\364\212\244\377\337b\355\244 \374\367\024\211\340O\351\017\214\021\276\265\207\345\000\031\250\225\377\303\350%\377\347\276>\377\351\342'3^\001\032\207\2627~\317pXw\323\271<\250\000\001'\217\377\344\312\252\000.\306/\000\r\365\236\002O\261\350\311\207\266[]\243\3066\033\3628V\377\346B\005\000-\200\375\377\356\2124\000>\246\247\314w(1[\030\277z\335\013\2531}l\250/\377\345\241p\0003\331\217\0005\316\013\000\r\276\237\3135\255\325g\315\020uk\267\002\351\033\204\036\321\377\377\311\374\000\r\244\017\000?\277S\000/\276I\377\223\334\370\033N\361\206\177\236\214\244_\224v^\377\305\276:\0006u-\377\311\262c\377\304\274\217\213_L\274m\005\232\215\223I\231@\211[u\313\000\037B\234\377\313\357\"\000.G\030\000>w\360>\224\334\272\227\3045\336\\\245X\235}\017\"\317\377\310\026b\377\373_[\000\000\000\255\000\f\261S\220\020\311\022\366\274e,\000\001ZW\031i\000\r\377\376g\005\377\375\227\204\000.\212\212\0009$\301\374\315=V\373-\323\177],^]rf\032\242\377\336\f\036\377\330\001\212\000\022g\302\377\337\034\227\274\007>X\257\357\020d$\330\271\345\276(\270\262\377\323\376\234\377\3378\323\000>\346\003\377\357z \247\3472}\276a>\323}\353\177\344\336\353\373A\377\353%\222\000\"}\343\000\032\300l\000\r\247\377\326@\264\201E\r\b\2705\216;$\033V\323~\000=5\266\377\345\3769\000:\204\221\377\372}Mz\212\r\216\313\357nDu&j\260\364\367\330\f\000\025^\302\0002 Y\377\312\020d\377\363\311\205*\3105\270dY\307\251\224\005\312K\347\214\355l\377\341m\262\377\323\354F\377\370\315\257\000.\346\202\302\314\027\200\247\302}P\361\227\304\016]\344|c\377\3244\226\377\341\331!\377\364\265\344\000\fw\247\250SA\200\303\243+D\351f!\266\030\365\2131\0003I\326\000)\211'\000\r@\247\0006\222Kf\255V\210S'\027\037\032\207\357\307m?\345\037"
	.size	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5TWIST, 2048
	.type	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE,@object
	.section	.rodata._RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE,"a",@progbits
	.p2align	3, 0x0
pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE:
	.ascii	"\000\000\000\001\000\000\000\001\000\000\000\001\000\000\000\001\000\000\002\001\000\000\002\001\000\000\002\001\000\000\002\001\377\311~\001\377\311~\001\377\311~\001\377\311~\001\222\340\273\t\222\340\273\t\222\340\273\t\222\340\273\t\0009ug\0009ug\0009ug\0009ugs\007\216\376s\007\216\376s\007\216\376s\007\216\376\0009ei\0009ei\0009ei\0009eir\347\212\375r\347\212\375r\347\212\375r\347\212\375\377\317&*\377\317&*\377\317&*\377\317&*\2363\341\274\2363\341\274\2363\341\274\2363\341\274\377\323\377r\377\323\377r\377\323\377r\377\323\377r\247\350\336\350\247\350\336\350\247\350\336\350\247\350\336\350\377\320\0002\377\320\0002\377\320\0002\377\320\0002\237\350^\330\237\350^\330\237\350^\330\237\350^\330\377\317&j\377\317&j\377\317&j\377\317&j\2364a\334\2364a\334\2364a\334\2364a\334\377\366\321\255\377\366\321\255\377\366\321\255\377\366\321\255\355\236\301\325\355\236\301\325\355\236\301\325\355\236\301\325\0006\r\325\0006\r\325\0006\r\325\0006\r\325l6\266\325l6\266\325l6\266\325l6\266\325\000(\355\260\000(\355\260\000(\355\260\000(\355\260Q\357\333SQ\357\333SQ\357\333SQ\357\333S\000 \177\344\000 \177\344\000 \177\344\000 \177\344A\020\013\201A\020\013\201A\020\013\201A\020\013\201\0009r\203\0009r\203\0009r\203\0009r\203s\001\305\213s\001\305\213s\001\305\213s\001\305\213\377\360\251I\377\360\251I\377\360\251I\377\360\251I\341J\344\367\341J\344\367\341J\344\367\341J\344\367\000\b\201\222\000\b\201\222\000\b\201\222\000\b\201\222\021\007e\267\021\007e\267\021\007e\267\021\007e\267\377\355]\307\377\355]\307\377\355]\307\377\355]\307\332\262:\331\332\262:\331\332\262:\331\332\262:\331\377\314\222\223\377\314\222\223\377\314\222\223\377\314\222\223\231\013i\250\231\013i\250\231\013i\250\231\013i\250\377\302\000\263\377\302\000\263\377\302\000\263\377\302\000\263\203\342_\220\203\342_\220\203\342_\220\203\342_\220\000(\243\322\000(\243\322\000(\243\322\000(\243\322Q[\372\\Q[\372\\Q[\372\\Q[\372\\\377\346r\211\377\346r\211\377\346r\211\377\346r\211\314\330Hx\314\330Hx\314\330Hx\314\330Hx\377\3128\246\377\3128\246\377\3128\246\377\3128\246\224Vbp\224Vbp\224Vbp\224Vbp\377\371`3\377\371`3\377\371`3\377\371`3\362\275\025`\362\275\025`\362\275\025`\362\275\025`\000\nR\356\000\nR\356\000\nR\356\000\nR\356\024\253\006\230\024\253\006\230\024\253\006\230\024\253\006\230\377\353\235\200\377\353\235\200\377\353\235\200\377\353\235\200\3270\314\205\3270\314\205\3270\314\205\3270\314\205\377\316\277\034\377\316\277\034\377\316\277\034\377\316\277\034\235e\222*\235e\222*\235e\222*\235e\222*\000\032(w\000\032(w\000\032(w\000\032(w4^\005\0314^\005\0314^\005\0314^\005\031\000%q\337\000%q\337\000%q\337\000%q\337J\366{\tJ\366{\tJ\366{\tJ\366{\t\000\026I\356\000\026I\356\000\026I\356\000\026I\356,\237\003h,\237\003h,\237\003h,\237\003h\377\3661\274\377\3661\274\377\3661\274\377\3661\274\354^\217\313\354^\217\313\354^\217\313\354^\217\313\377\311K\266\377\311K\266\377\311K\266\377\311K\266\222|\013\336\222|\013\336\222|\013\336\222|\013\336\000*\366\227\000*\366\227\000*\366\227\000*\366\227V\002\255\377V\002\255\377V\002\255\377V\002\255\377\000\"\330\325\000\"\330\325\000\"\330\325\000\"\330\325E\303\032;E\303\032;E\303\032;E\303\032;\0006\367*\0006\367*\0006\367*\0006\367*n\t\325\231n\t\325\231n\t\325\231n\t\325\231\0000\221\036\0000\221\036\0000\221\036\0000\221\036a:\211\340a:\211\340a:\211\340a:\211\340\000)\321?\000)\321?\000)\321?\000)\321?S\267k3S\267k3S\267k3S\267k3\377\311Fr\377\311Fr\377\311Fr\377\311Fr\222q\201;\222q\201;\222q\201;\222q\201;\377\320\210^\377\320\210^\377\320\210^\377\320\210^\240\370\372\375\240\370\372\375\240\370\372\375\240\370\372\375\000 \020\242\000 \020\242\000 \020\242\000 \020\242@1O\324@1O\324@1O\324@1O\324\0008\207\367\0008\207\367\0008\207\367\0008\207\367q,8,q,8,q,8,q,8,\000\021\262\303\000\021\262\303\000\021\262\303\000\021\262\303#naQ#naQ#naQ#naQ\000\006\003\244\000\006\003\244\000\006\003\244\000\006\003\244\f\nJ{\f\nJ{\f\nJ{\f\nJ{\000\016+\355\000\016+\355\000\016+\355\000\016+\355\034^\361\204\034^\361\204\034^\361\204\034^\361\204\000\020\267,\000\020\267,\000\020\267,\000\020\267,!v\265j!v\265j!v\265j!v\265j\377\312\1774\377\312\1774\377\312\1774\377\312\1774\224\343\241\277\224\343\241\277\224\343\241\277\224\343\241\277\000\037\235\025\000\037\235\025\000\037\235\025\000\037\235\025?I\374\000?I\374\000?I\374\000?I\374\000\377\302\254\323\377\302\254\323\377\302\254\323\377\302\254\323\205:\365\263\205:\365\263\205:\365\263\205:\365\263\0001w\364\0001w\364\0001w\364\0001w\364c\b\251dc\b\251dc\b\251dc\b\251d\000 \346\022\000 \346\022\000 \346\022\000 \346\022A\334\232\243A\334\232\243A\334\232\243A\334\232\243\0004\034\035\0004\034\035\0004\034\035\0004\034\035hRM\303hRM\303hRM\303hRM\303\000\032\330s\000\032\330s\000\032\330s\000\032\330s5\276U*5\276U*5\276U*5\276U*\377\363\206\200\377\363\206\200\377\363\206\200\377\363\206\200\347\006\301\342\347\006\301\342\347\006\301\342\347\006\301\342\377\311u>\377\311u>\377\311u>\377\311u>\222\3170\247\222\3170\247\222\3170\247\222\3170\247\0009R\366\0009R\366\0009R\366\0009R\366r\302\233\301r\302\233\301r\302\233\301r\302\233\301\377\342vI\377\342vI\377\342vI\377\342vI\304\335\311\351\304\335\311\351\304\335\311\351\304\335\311\351\377\345\315\004\377\345\315\004\377\345\315\004\377\345\315\004\313\214\353\244\313\214\353\244\313\214\353\244\313\214\353\244\377\303\272\033\377\303\272\033\377\303\272\033\377\303\272\033\207V\ft\207V\ft\207V\ft\207V\ft\377\323\312^\377\323\312^\377\323\312^\377\323\312^\247~\234X\247~\234X\247~\234X\247~\234X\0000\266\"\0000\266\"\0000\266\"\0000\266\"a\204\244fa\204\244fa\204\244fa\204\244f\000\b\1778\000\b\1778\000\b\1778\000\b\1778\021\002\260\212\021\002\260\212\021\002\260\212\021\002\260\212\000;\016m\000;\016m\000;\016m\000;\016mv:g\255v:g\255v:g\255v:g\255\000,\203\332\000,\203\332\000,\203\332\000,\203\332Y\035\372\314Y\035\372\314Y\035\372\314Y\035\372\314\000\034In\000\034In\000\034In\000\034In8\241\003\3208\241\003\3208\241\003\3208\241\003\320\0003\016+\0003\016+\0003\016+\0003\016+f5\342\254f5\342\254f5\342\254f5\342\254\000\034[p\000\034[p\000\034[p\000\034[p8\305\020\3238\305\020\3238\305\020\3238\305\020\323"
	.size	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt5WHOLE, 2048
	.type	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt7INVERSE,@object
	.section	.rodata._RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt7INVERSE,"a",@progbits
	.p2align	3, 0x0
pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt7INVERSE:
	.ascii	"\000\000\000\001\0006\201\377\000\000\000\001\0006\201\377\000\000\002\001m\037D\367\000\000\002\001m\037D\367\000\000\000\001\377\306\232\227\0006\201\377\377\306\212\231\000\000\002\001\215\030u\003m\037D\367\214\370q\002\000\000\000\001\0000\331\226\377\306\232\227\000,\000\216\000\000\002\001a\313\236$\215\030u\003X\027!\030\0006\201\377\000/\377\316\377\306\212\231\0000\331\326m\037D\367`\027\241(\214\370q\002a\314\036D\000\000\000\001\000\022\2429\0000\331\226\377\337\200\034\000\000\002\001%M\305'a\313\236$\276\357\364\177\377\306\232\227\000\017V\267\000,\000\216\377\311\362+\215\030u\003\036\265\033\tX\027!\030\223\311I+\0006\201\377\377\367~n\000/\377\316\377\327\022Pm\037D\367\356\370\232I`\027\241(\256\020$\255\377\306\212\231\377\306\215}\0000\331\326\000\t.S\214\370q\002\214\376:ua\314\036D\022a>+\000\000\000\001\377\335'+\000\022\2429\000\024b\200\000\000\002\001\272<\345\305%M\305'(\3173{\0000\331\226\377\351\266\022\377\337\200\034\000\031\215wa\313\236$\323`\374\230\276\357\364\1773'\267\210\377\306\232\227\0006\264J\000\017V\267\000\006\237\315\215\030u\003m\203\364\"\036\265\033\t\rB\352\240\000,\000\216\377\345\327\211\377\311\362+\000=\377MX\027!\030\313\241\372\347\223\311I+|\035\240p\0006\201\377\377\325\ti\377\367~n\377\365\255\022m\037D\367\251\375R\001\356\370\232I\353T\371h\000/\377\316\377\332\216!\377\327\022P\377\327\\.`\027\241(\265\t\204\367\256\020$\255\256\244\005\244\377\306\212\231\000\t\316D\377\306\215}\0005\307Z\214\370q\002\023\241p5\214\376:uk\251\235\220\0000\331\326\0001@\344\000\t.S\0003mma\314\036Db\232m\326\022a>+f\364\226X\000\000\000\001\377\343\244\220\377\335'+\377\337\031\356\000\000\002\001\307:\357-\272<\345\305\276#e]\000\022\2429\000<E\345\000\024b\200\377\356M=%M\305'x\251\363\214(\3173{\334\221\236\257\0000\331\226\377\304\361\223\377\351\266\022\0005\200\314a\313\236$\211\305\230S\323`\374\230k\034^A\377\337\200\034\0006\212\302\000\031\215w\0006\271\216\276\357\364\177m0\317Y3'\267\210m\216~\305\377\306\232\227\377\343\266\222\0006\264J\000=S-\215\030u\003\307^\3740m\203\364\"z\305\nM\000\017V\267\000\035\211\267\000\006\237\315\377\337\357^\036\265\033\t;\"6\027\rB\352\240\277\316\260,\000,\000\216\377\317I\336\377\345\327\211\377\361\324\023X\027!\030\236{[\232\313\241\372\347\343\241\016|\377\311\362+\377\345'\215\000=\377M\377\317n\342\223\311I+\312A\252\326|\035\240p\236\305v \0006\201\377\377\314\361\325\377\325\ti\377\316\210\fm\037D\367\231\312\035T\251\375R\001\234\367V\234\377\367~n\000\0322\374\377\365\255\022\377\307x\t\356\370\232I4s\024\\\353T\371h\216\323\307\324\000/\377\316\377\367\200\310\377\332\216!\377\357H\324`\027\241(\356\375Ov\265\t\204\367\336\211J\226\377\327\022P\000\fy\200\377\327\\.\377\326.\301\256\020$\255\030\371>\036\256\244\005\244\254H\224\315\377\306\212\231\377\323|&\000\t\316D\377\340b\353\214\370q\002\246\342\0054\023\241p5\300\266\004\000\377\306\215}\377\306\255\n\0005\307Z\000/w\242\214\376:u\215=d?k\251\235\220_\007\005\003\0000\331\326\000,5\242\0001@\344\377\371\374\\a\314\036DX\201c\250b\232m\326\363\365\265\205\000\t.S\377\313\343\343\0003mm\377\311\b\326\022a>+\227\255\262=f\364\226X\221\366*g\000\000\000\001\377\345a\205\377\343\244\220\377\316G\247\000\000\002\001\312\265\267\331\307:\357-\234vlb\377\335'+\377\314\203V\377\337\031\356\377\300\215x\272<\345\305\230\354\350\b\276#e]\200\373/\312\000\022\2429\000\007\001\233\000<E\345\0002\340\357%M\305'\016\006\267\222x\251\363\214e\333T\t\000\024b\200\000$\n\317\377\356M=\000\004.\214(\3173{H'\247Z\334\221\236\257\b_/\273\0000\331\226\000#\354'\377\304\361\223\0000\311@a\313\236$G\352H\002\211\305\230Sa\252\351\367\377\351\266\022\377\366\205\224\0005\200\314\000:9-\323`\374\230\355\006i\300k\034^At\217|\366\377\337\200\034\000*f\244\0006\212\302\000-3X\276\357\364\177T\342\177\366m0\317YZ}N\237\000\031\215w\000\"g\207\0006\271\216\377\3059\0213'\267\210D\340E\210m\216~\305\212T\270\031\377\306\232\227\000\035T\315\377\343\266\222\377\374hq\215\030u\003:\270G\234\307^\3740\370\317\025\324\0006\264J\000\022\267\245\000=S-\000-\207em\203\364\"%x\247\337z\305\nM[%\222\256\000\017V\267\377\334\265z\000\035\211\267\377\375i(\036\265\033\t\271YJ\340;\"6\027\372\321\004K\000\006\237\315\000?\323\203\377\337\357^\0001-\027\rB\352\240\177\306\366\276\277\316\260,br\311\356\000,\000\216\000\005\000\250\377\317I\336\0005:\177X\027!\030\n\003\320\340\236{[\232j\217\241\023\377\345\327\211\377\332q5\377\361\324\023\377\341\r\252\313\241\372\347\264\317\236~\343\241\016|\302\013\327r\377\311\362+\000*Z\313\377\345'\215\377\370\242\247\223\311I+T\312\310\b\312A\252\326\361A\236\205\000=\377M\377\344\267\331\377\317n\342\377\354\201G|\035\240p\311b\n\360\236\305v \330\370\314\201\0006\201\377\000\"!6\377\314\361\325\0001\227\352m\037D\367DS\200W\231\312\035TcH\245c\377\325\ti\377\323[\b\377\316\210\f\000\020\356\f\251\375R\001\246\237\270\241\234\367V\234!\344\220\340\377\367~n\000\t\367\333\000\0322\374\377\332m\024\356\370\232I\023\364\263\0054s\024\\\264\307Zm\377\365\255\022\000\023\3260\377\307x\t\000/\241 \353T\371h'\266MD\216\323\307\324_Z\025\307\000/\377\316\377\360\221\351\377\367\200\310\377\341\253\032`\027\241(\341\034\031D\356\375Ov\303G\006;\377\332\216!\377\321\254\264\377\357H\324\377\342o^\265\t\204\367\243B9H\336\211J\226\304\317\360r\377\327\022P\377\327\016z\000\fy\200\377\356xF\256\020$\255\256\bv\302\030\371>\036\334\347\3068\377\327\\.\000$|1\377\326.\301\000(6\321\256\244\005\244I\n\244\027\254H\224\315P\201\301\317\377\306\212\231\000:D\203\377\323|&\377\345\201\207\214\370q\002t\246.\242\246\342\0054\312\365\313\335\000\t\316D\377\304w\340\377\340b\353\377\325\032e\023\241p5\210\321\365l\300\266\004\000\252\037R\200\377\306\215}\0004\351\221\377\306\255\n\000\b\241c\214\376:ui\355\234\223\215=d?\021G\027\243\0005\307Z\377\312\335\242\000/w\242\377\300*\264k\251\235\220\225\240\255\000_\007\005\003\2005v]\0000\331\326\377\372\255t\000,5\242\000?\223\031a\314\036D\365X>%X\201c\250\177F\002\202\0001@\344\000\024\033.\377\371\374\\\377\331\267Lb\232m\326(@k\312\363\365\265\205\263[ou\000\t.S\377\353M`\377\313\343\343\377\350\256\376\022a>+\326\220dl\227\255\262=\321RP\362\0003mm\000'[5\377\311\b\326\377\321\034\017f\364\226XN\312\033\351\221\366*g\242 \246\345"
	.size	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium3ntt7INVERSE, 2048
	.type	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample7MEMBERS,@object
	.section	.rodata._RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample7MEMBERS,"a",@progbits
	.p2align	3, 0x0
pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample7MEMBERS:
	.ascii	"\007\000\000\000\000\000\000\000\007\000\000\000\000\000\000\000\006\007\000\000\000\000\000\000\006\007\000\000\000\000\000\000\005\007\000\000\000\000\000\000\005\007\000\000\000\000\000\000\005\006\007\000\000\000\000\000\005\006\007\000\000\000\000\000\004\007\000\000\000\000\000\000\004\007\000\000\000\000\000\000\004\006\007\000\000\000\000\000\004\006\007\000\000\000\000\000\004\005\007\000\000\000\000\000\004\005\007\000\000\000\000\000\004\005\006\007\000\000\000\000\004\005\006\007\000\000\000\000\003\007\000\000\000\000\000\000\003\007\000\000\000\000\000\000\003\006\007\000\000\000\000\000\003\006\007\000\000\000\000\000\003\005\007\000\000\000\000\000\003\005\007\000\000\000\000\000\003\005\006\007\000\000\000\000\003\005\006\007\000\000\000\000\003\004\007\000\000\000\000\000\003\004\007\000\000\000\000\000\003\004\006\007\000\000\000\000\003\004\006\007\000\000\000\000\003\004\005\007\000\000\000\000\003\004\005\007\000\000\000\000\003\004\005\006\007\000\000\000\003\004\005\006\007\000\000\000\002\007\000\000\000\000\000\000\002\007\000\000\000\000\000\000\002\006\007\000\000\000\000\000\002\006\007\000\000\000\000\000\002\005\007\000\000\000\000\000\002\005\007\000\000\000\000\000\002\005\006\007\000\000\000\000\002\005\006\007\000\000\000\000\002\004\007\000\000\000\000\000\002\004\007\000\000\000\000\000\002\004\006\007\000\000\000\000\002\004\006\007\000\000\000\000\002\004\005\007\000\000\000\000\002\004\005\007\000\000\000\000\002\004\005\006\007\000\000\000\002\004\005\006\007\000\000\000\002\003\007\000\000\000\000\000\002\003\007\000\000\000\000\000\002\003\006\007\000\000\000\000\002\003\006\007\000\000\000\000\002\003\005\007\000\000\000\000\002\003\005\007\000\000\000\000\002\003\005\006\007\000\000\000\002\003\005\006\007\000\000\000\002\003\004\007\000\000\000\000\002\003\004\007\000\000\000\000\002\003\004\006\007\000\000\000\002\003\004\006\007\000\000\000\002\003\004\005\007\000\000\000\002\003\004\005\007\000\000\000\002\003\004\005\006\007\000\000\002\003\004\005\006\007\000\000\001\007\000\000\000\000\000\000\001\007\000\000\000\000\000\000\001\006\007\000\000\000\000\000\001\006\007\000\000\000\000\000\001\005\007\000\000\000\000\000\001\005\007\000\000\000\000\000\001\005\006\007\000\000\000\000\001\005\006\007\000\000\000\000\001\004\007\000\000\000\000\000\001\004\007\000\000\000\000\000\001\004\006\007\000\000\000\000\001\004\006\007\000\000\000\000\001\004\005\007\000\000\000\000\001\004\005\007\000\000\000\000\001\004\005\006\007\000\000\000\001\004\005\006\007\000\000\000\001\003\007\000\000\000\000\000\001\003\007\000\000\000\000\000\001\003\006\007\000\000\000\000\001\003\006\007\000\000\000\000\001\003\005\007\000\000\000\000\001\003\005\007\000\000\000\000\001\003\005\006\007\000\000\000\001\003\005\006\007\000\000\000\001\003\004\007\000\000\000\000\001\003\004\007\000\000\000\000\001\003\004\006\007\000\000\000\001\003\004\006\007\000\000\000\001\003\004\005\007\000\000\000\001\003\004\005\007\000\000\000\001\003\004\005\006\007\000\000\001\003\004\005\006\007\000\000\001\002\007\000\000\000\000\000\001\002\007\000\000\000\000\000\001\002\006\007\000\000\000\000\001\002\006\007\000\000\000\000\001\002\005\007\000\000\000\000\001\002\005\007\000\000\000\000\001\002\005\006\007\000\000\000\001\002\005\006\007\000\000\000\001\002\004\007\000\000\000\000\001\002\004\007\000\000\000\000\001\002\004\006\007\000\000\000\001\002\004\006\007\000\000\000\001\002\004\005\007\000\000\000\001\002\004\005\007\000\000\000\001\002\004\005\006\007\000\000\001\002\004\005\006\007\000\000\001\002\003\007\000\000\000\000\001\002\003\007\000\000\000\000\001\002\003\006\007\000\000\000\001\002\003\006\007\000\000\000\001\002\003\005\007\000\000\000\001\002\003\005\007\000\000\000\001\002\003\005\006\007\000\000\001\002\003\005\006\007\000\000\001\002\003\004\007\000\000\000\001\002\003\004\007\000\000\000\001\002\003\004\006\007\000\000\001\002\003\004\006\007\000\000\001\002\003\004\005\007\000\000\001\002\003\004\005\007\000\000\001\002\003\004\005\006\007\000\001\002\003\004\005\006\007\000\000\007\000\000\000\000\000\000\000\007\000\000\000\000\000\000\000\006\007\000\000\000\000\000\000\006\007\000\000\000\000\000\000\005\007\000\000\000\000\000\000\005\007\000\000\000\000\000\000\005\006\007\000\000\000\000\000\005\006\007\000\000\000\000\000\004\007\000\000\000\000\000\000\004\007\000\000\000\000\000\000\004\006\007\000\000\000\000\000\004\006\007\000\000\000\000\000\004\005\007\000\000\000\000\000\004\005\007\000\000\000\000\000\004\005\006\007\000\000\000\000\004\005\006\007\000\000\000\000\003\007\000\000\000\000\000\000\003\007\000\000\000\000\000\000\003\006\007\000\000\000\000\000\003\006\007\000\000\000\000\000\003\005\007\000\000\000\000\000\003\005\007\000\000\000\000\000\003\005\006\007\000\000\000\000\003\005\006\007\000\000\000\000\003\004\007\000\000\000\000\000\003\004\007\000\000\000\000\000\003\004\006\007\000\000\000\000\003\004\006\007\000\000\000\000\003\004\005\007\000\000\000\000\003\004\005\007\000\000\000\000\003\004\005\006\007\000\000\000\003\004\005\006\007\000\000\000\002\007\000\000\000\000\000\000\002\007\000\000\000\000\000\000\002\006\007\000\000\000\000\000\002\006\007\000\000\000\000\000\002\005\007\000\000\000\000\000\002\005\007\000\000\000\000\000\002\005\006\007\000\000\000\000\002\005\006\007\000\000\000\000\002\004\007\000\000\000\000\000\002\004\007\000\000\000\000\000\002\004\006\007\000\000\000\000\002\004\006\007\000\000\000\000\002\004\005\007\000\000\000\000\002\004\005\007\000\000\000\000\002\004\005\006\007\000\000\000\002\004\005\006\007\000\000\000\002\003\007\000\000\000\000\000\002\003\007\000\000\000\000\000\002\003\006\007\000\000\000\000\002\003\006\007\000\000\000\000\002\003\005\007\000\000\000\000\002\003\005\007\000\000\000\000\002\003\005\006\007\000\000\000\002\003\005\006\007\000\000\000\002\003\004\007\000\000\000\000\002\003\004\007\000\000\000\000\002\003\004\006\007\000\000\000\002\003\004\006\007\000\000\000\002\003\004\005\007\000\000\000\002\003\004\005\007\000\000\000\002\003\004\005\006\007\000\000\002\003\004\005\006\007\000\000\001\007\000\000\000\000\000\000\001\007\000\000\000\000\000\000\001\006\007\000\000\000\000\000\001\006\007\000\000\000\000\000\001\005\007\000\000\000\000\000\001\005\007\000\000\000\000\000\001\005\006\007\000\000\000\000\001\005\006\007\000\000\000\000\001\004\007\000\000\000\000\000\001\004\007\000\000\000\000\000\001\004\006\007\000\000\000\000\001\004\006\007\000\000\000\000\001\004\005\007\000\000\000\000\001\004\005\007\000\000\000\000\001\004\005\006\007\000\000\000\001\004\005\006\007\000\000\000\001\003\007\000\000\000\000\000\001\003\007\000\000\000\000\000\001\003\006\007\000\000\000\000\001\003\006\007\000\000\000\000\001\003\005\007\000\000\000\000\001\003\005\007\000\000\000\000\001\003\005\006\007\000\000\000\001\003\005\006\007\000\000\000\001\003\004\007\000\000\000\000\001\003\004\007\000\000\000\000\001\003\004\006\007\000\000\000\001\003\004\006\007\000\000\000\001\003\004\005\007\000\000\000\001\003\004\005\007\000\000\000\001\003\004\005\006\007\000\000\001\003\004\005\006\007\000\000\001\002\007\000\000\000\000\000\001\002\007\000\000\000\000\000\001\002\006\007\000\000\000\000\001\002\006\007\000\000\000\000\001\002\005\007\000\000\000\000\001\002\005\007\000\000\000\000\001\002\005\006\007\000\000\000\001\002\005\006\007\000\000\000\001\002\004\007\000\000\000\000\001\002\004\007\000\000\000\000\001\002\004\006\007\000\000\000\001\002\004\006\007\000\000\000\001\002\004\005\007\000\000\000\001\002\004\005\007\000\000\000\001\002\004\005\006\007\000\000\001\002\004\005\006\007\000\000\001\002\003\007\000\000\000\000\001\002\003\007\000\000\000\000\001\002\003\006\007\000\000\000\001\002\003\006\007\000\000\000\001\002\003\005\007\000\000\000\001\002\003\005\007\000\000\000\001\002\003\005\006\007\000\000\001\002\003\005\006\007\000\000\001\002\003\004\007\000\000\000\001\002\003\004\007\000\000\000\001\002\003\004\006\007\000\000\001\002\003\004\006\007\000\000\001\002\003\004\005\007\000\000\001\002\003\004\005\007\000\000\001\002\003\004\005\006\007\000\001\002\003\004\005\006\007"
	.size	pqz_0_2_0_dilithium__RNvNtNtCscD5qZyE5nUN_11pqz_kernels9dilithium6sample7MEMBERS, 2048
	.text
	.machine pop
