# Generated from pqz-kernels by `cargo xtask kernels` with rustc 1.95.0 (59807616e 2026-04-14)
	.machine push
	.machine z14
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI0_0:
	.byte	0
	.byte	0
	.byte	10
	.byte	11
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	0
	.byte	0
	.byte	26
	.byte	27
	.byte	28
	.byte	29
	.byte	30
	.byte	31
.Lpqz_0_2_0_p256_CPI0_1:
	.byte	0
	.byte	0
	.byte	255
	.byte	255
	.byte	0
	.byte	0
	.byte	0
	.byte	1
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	255
	.byte	255
.Lpqz_0_2_0_p256_CPI0_2:
	.quad	844424930131961
	.quad	844424930131965
.Lpqz_0_2_0_p256_CPI0_3:
	.quad	562949953421316
	.quad	562949953421310
.Lpqz_0_2_0_p256_CPI0_4:
	.quad	844394865360901
	.quad	458749
.Lpqz_0_2_0_p256_CPI0_5:
	.quad	1407374883553257
	.quad	1407374883553275
.Lpqz_0_2_0_p256_CPI0_6:
	.quad	1125899906842642
	.quad	1125899906842620
.Lpqz_0_2_0_p256_CPI0_7:
	.quad	1407276099305491
	.quad	1507323
	.section	.text.pqz_0_2_0_p256_add,"ax",@progbits
	.globl	pqz_0_2_0_p256_add
	.hidden	pqz_0_2_0_p256_add
	.p2align	4
	.type	pqz_0_2_0_p256_add,@function
pqz_0_2_0_p256_add:
	.cfi_startproc
	aghi	%r15, -864
	.cfi_def_cfa_offset 1024
	std	%f8, 856(%r15)
	std	%f9, 848(%r15)
	std	%f10, 840(%r15)
	std	%f11, 832(%r15)
	std	%f12, 824(%r15)
	std	%f13, 816(%r15)
	std	%f14, 808(%r15)
	std	%f15, 800(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	.cfi_offset %f11, -192
	.cfi_offset %f12, -200
	.cfi_offset %f13, -208
	.cfi_offset %f14, -216
	.cfi_offset %f15, -224
	mvc	176(16,%r15), 0(%r2)
	mvc	160(16,%r15), 16(%r2)
	mvc	352(16,%r15), 32(%r2)
	mvc	272(16,%r15), 48(%r2)
	mvc	256(16,%r15), 64(%r2)
	mvc	240(16,%r15), 80(%r2)
	mvc	304(16,%r15), 0(%r3)
	mvc	336(16,%r15), 16(%r3)
	mvc	288(16,%r15), 32(%r3)
	mvc	224(16,%r15), 48(%r3)
	mvc	208(16,%r15), 64(%r3)
	mvc	192(16,%r15), 80(%r3)
	vgbm	%v1, 0
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vgbm	%v4, 255
	larl	%r1, .Lpqz_0_2_0_p256_CPI0_0
	vl	%v14, 128(%r3), 3
	vpdi	%v0, %v14, %v1, 4
	vl	%v2, 96(%r2), 3
	vpdi	%v3, %v1, %v2, 4
	vpdi	%v18, %v2, %v2, 4
	vl	%v23, 112(%r2), 3
	vpdi	%v21, %v2, %v23, 4
	vpdi	%v20, %v23, %v23, 4
	vl	%v12, 128(%r2), 3
	vpdi	%v5, %v12, %v1, 4
	vpdi	%v13, %v23, %v12, 4
	vpdi	%v27, %v12, %v12, 4
	vl	%v9, 96(%r3), 3
	vpdi	%v28, %v1, %v9, 4
	vpdi	%v26, %v9, %v9, 4
	vl	%v10, 112(%r3), 3
	vpdi	%v30, %v9, %v10, 4
	vpdi	%v15, %v10, %v10, 4
	vpdi	%v11, %v10, %v14, 4
	vst	%v0, 368(%r15), 3
	vpdi	%v0, %v14, %v14, 4
	vl	%v17, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vst	%v3, 528(%r15), 3
	vst	%v5, 384(%r15), 3
	vst	%v2, 512(%r15), 3
	vst	%v0, 560(%r15), 3
	vn	%v0, %v18, %v4
	vmslg	%v3, %v0, %v3, %v1, 0
	vn	%v4, %v26, %v4
	vmslg	%v5, %v4, %v28, %v1, 0
	vmslg	%v7, %v18, %v28, %v1, 0
	vmslg	%v0, %v0, %v2, %v1, 4
	vmslg	%v4, %v4, %v9, %v1, 4
	vmslg	%v16, %v18, %v9, %v1, 0
	vsldb	%v6, %v1, %v3, 10
	vaq	%v2, %v0, %v6
	vperm	%v24, %v3, %v2, %v17
	vsldb	%v3, %v1, %v5, 10
	vaq	%v3, %v4, %v3
	vperm	%v22, %v5, %v3, %v17
	vsldb	%v4, %v1, %v7, 10
	vaq	%v4, %v16, %v4
	vperm	%v8, %v7, %v4, %v17
	vmslg	%v7, %v18, %v21, %v1, 4
	vst	%v21, 496(%r15), 3
	vmslg	%v16, %v26, %v30, %v1, 4
	vmslg	%v19, %v18, %v30, %v1, 0
	vmslg	%v19, %v20, %v28, %v19, 0
	vst	%v28, 432(%r15), 3
	vl	%v0, 32(%r4), 3
	vmslg	%v7, %v24, %v0, %v7, 0
	vmslg	%v16, %v22, %v0, %v16, 0
	vmslg	%v0, %v8, %v0, %v19, 0
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v7, %v2
	vsldb	%v3, %v1, %v3, 10
	vaq	%v3, %v16, %v3
	vsldb	%v4, %v1, %v4, 10
	vaq	%v0, %v0, %v4
	vmslg	%v4, %v18, %v23, %v1, 12
	vst	%v23, 448(%r15), 3
	vmslg	%v7, %v26, %v10, %v1, 12
	vmslg	%v16, %v18, %v10, %v1, 0
	vmslg	%v16, %v20, %v9, %v16, 0
	vl	%v19, 48(%r4), 3
	vmslg	%v4, %v24, %v19, %v4, 0
	vmslg	%v7, %v22, %v19, %v7, 0
	vmslg	%v19, %v8, %v19, %v16, 0
	vsldb	%v16, %v1, %v2, 10
	vaq	%v6, %v4, %v16
	vsldb	%v16, %v1, %v3, 10
	vaq	%v5, %v7, %v16
	vgbm	%v7, 255
	vn	%v16, %v20, %v7
	vperm	%v31, %v2, %v6, %v17
	vperm	%v29, %v3, %v5, %v17
	vsldb	%v3, %v1, %v0, 10
	vaq	%v4, %v19, %v3
	vperm	%v25, %v0, %v4, %v17
	vmslg	%v0, %v18, %v13, %v1, 12
	vmslg	%v19, %v26, %v11, %v1, 12
	vmslg	%v2, %v18, %v11, %v1, 0
	vmslg	%v3, %v16, %v21, %v0, 0
	vn	%v7, %v15, %v7
	vmslg	%v19, %v7, %v30, %v19, 0
	vmslg	%v2, %v20, %v30, %v2, 0
	vmslg	%v2, %v27, %v28, %v2, 0
	vlr	%v28, %v12
	vl	%v0, 64(%r4), 3
	vmslg	%v3, %v24, %v0, %v3, 0
	vmslg	%v19, %v22, %v0, %v19, 0
	vmslg	%v0, %v8, %v0, %v2, 0
	vl	%v2, 32(%r4), 3
	vmslg	%v3, %v31, %v2, %v3, 0
	vmslg	%v19, %v29, %v2, %v19, 0
	vmslg	%v0, %v25, %v2, %v0, 0
	vsldb	%v2, %v1, %v6, 10
	vaq	%v2, %v3, %v2
	vsldb	%v3, %v1, %v5, 10
	vaq	%v3, %v19, %v3
	vsldb	%v4, %v1, %v4, 10
	vaq	%v0, %v0, %v4
	vmslg	%v4, %v18, %v12, %v1, 12
	vmslg	%v5, %v26, %v14, %v1, 12
	vmslg	%v6, %v18, %v14, %v1, 0
	vmslg	%v4, %v16, %v23, %v4, 4
	vmslg	%v5, %v7, %v10, %v5, 4
	vmslg	%v6, %v20, %v10, %v6, 0
	vmslg	%v6, %v27, %v9, %v6, 0
	vl	%v7, 80(%r4), 3
	vmslg	%v4, %v24, %v7, %v4, 0
	vmslg	%v5, %v22, %v7, %v5, 0
	vmslg	%v6, %v8, %v7, %v6, 0
	vl	%v7, 48(%r4), 3
	vmslg	%v4, %v31, %v7, %v4, 0
	vmslg	%v5, %v29, %v7, %v5, 0
	vmslg	%v6, %v25, %v7, %v6, 0
	vsldb	%v7, %v1, %v2, 10
	vaq	%v7, %v4, %v7
	vperm	%v4, %v2, %v7, %v17
	vsldb	%v2, %v1, %v3, 10
	vaq	%v2, %v5, %v2
	vperm	%v3, %v3, %v2, %v17
	vsldb	%v5, %v1, %v0, 10
	vaq	%v5, %v6, %v5
	vperm	%v0, %v0, %v5, %v17
	vl	%v21, 384(%r15), 3
	vmslg	%v6, %v18, %v21, %v1, 12
	vl	%v23, 368(%r15), 3
	vmslg	%v16, %v26, %v23, %v1, 12
	vmslg	%v18, %v18, %v23, %v1, 0
	vlr	%v26, %v11
	vst	%v13, 320(%r15), 3
	vmslg	%v6, %v20, %v13, %v6, 4
	vmslg	%v16, %v15, %v11, %v16, 4
	vmslg	%v18, %v20, %v11, %v18, 0
	vmslg	%v18, %v27, %v30, %v18, 0
	vlr	%v11, %v21
	vl	%v19, 96(%r4), 3
	vmslg	%v6, %v24, %v19, %v6, 0
	vmslg	%v16, %v22, %v19, %v16, 0
	vmslg	%v18, %v8, %v19, %v18, 0
	vl	%v19, 64(%r4), 3
	vmslg	%v6, %v31, %v19, %v6, 0
	vmslg	%v16, %v29, %v19, %v16, 0
	vmslg	%v18, %v25, %v19, %v18, 0
	vl	%v19, 32(%r4), 3
	vmslg	%v6, %v4, %v19, %v6, 0
	vmslg	%v16, %v3, %v19, %v16, 0
	vmslg	%v18, %v0, %v19, %v18, 0
	vsldb	%v7, %v1, %v7, 10
	vaq	%v6, %v6, %v7
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v16, %v2
	vsldb	%v5, %v1, %v5, 10
	vaq	%v5, %v18, %v5
	vmslg	%v7, %v20, %v12, %v1, 12
	vmslg	%v16, %v15, %v14, %v1, 12
	vmslg	%v18, %v20, %v14, %v1, 0
	vmslg	%v18, %v27, %v10, %v18, 0
	vl	%v19, 80(%r4), 3
	vmslg	%v7, %v31, %v19, %v7, 0
	vmslg	%v16, %v29, %v19, %v16, 0
	vmslg	%v18, %v25, %v19, %v18, 0
	vl	%v19, 48(%r4), 3
	vmslg	%v7, %v4, %v19, %v7, 0
	vmslg	%v16, %v3, %v19, %v16, 0
	vmslg	%v18, %v0, %v19, %v18, 0
	vsldb	%v19, %v1, %v6, 10
	vaq	%v7, %v7, %v19
	vperm	%v6, %v6, %v7, %v17
	vst	%v6, 544(%r15), 3
	vsldb	%v6, %v1, %v2, 10
	vaq	%v6, %v16, %v6
	vperm	%v2, %v2, %v6, %v17
	vst	%v2, 480(%r15), 3
	vsldb	%v2, %v1, %v5, 10
	vaq	%v2, %v18, %v2
	vperm	%v5, %v5, %v2, %v17
	vst	%v5, 784(%r15), 3
	vmslg	%v5, %v20, %v21, %v1, 12
	vmslg	%v16, %v15, %v23, %v1, 12
	vmslg	%v18, %v20, %v23, %v1, 0
	vgbm	%v20, 255
	vn	%v19, %v27, %v20
	vmslg	%v5, %v19, %v13, %v5, 0
	vl	%v24, 560(%r15), 3
	vn	%v20, %v24, %v20
	vmslg	%v16, %v20, %v26, %v16, 0
	vmslg	%v18, %v27, %v26, %v18, 0
	vl	%v21, 96(%r4), 3
	vmslg	%v5, %v31, %v21, %v5, 0
	vmslg	%v16, %v29, %v21, %v16, 0
	vmslg	%v18, %v25, %v21, %v18, 0
	vlr	%v29, %v23
	vl	%v21, 64(%r4), 3
	vmslg	%v5, %v4, %v21, %v5, 0
	vmslg	%v16, %v3, %v21, %v16, 0
	vmslg	%v18, %v0, %v21, %v18, 0
	vsldb	%v7, %v1, %v7, 10
	vaq	%v5, %v5, %v7
	vsldb	%v6, %v1, %v6, 10
	vaq	%v6, %v16, %v6
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v18, %v2
	vmslg	%v7, %v19, %v12, %v1, 4
	vmslg	%v16, %v20, %v14, %v1, 4
	vmslg	%v18, %v27, %v14, %v1, 0
	vl	%v19, 80(%r4), 3
	vmslg	%v7, %v4, %v19, %v7, 0
	vmslg	%v16, %v3, %v19, %v16, 0
	vmslg	%v18, %v0, %v19, %v18, 0
	vsldb	%v19, %v1, %v5, 10
	vaq	%v7, %v7, %v19
	vperm	%v5, %v5, %v7, %v17
	vst	%v5, 400(%r15), 3
	vsldb	%v5, %v1, %v6, 10
	vaq	%v5, %v16, %v5
	vperm	%v6, %v6, %v5, %v17
	vst	%v6, 464(%r15), 3
	vsldb	%v6, %v1, %v2, 10
	vaq	%v6, %v18, %v6
	vperm	%v2, %v2, %v6, %v17
	vst	%v2, 768(%r15), 3
	vmslg	%v2, %v27, %v11, %v1, 4
	vmslg	%v16, %v24, %v23, %v1, 4
	vmslg	%v18, %v27, %v23, %v1, 0
	vl	%v19, 96(%r4), 3
	vmslg	%v2, %v4, %v19, %v2, 0
	vmslg	%v3, %v3, %v19, %v16, 0
	vmslg	%v0, %v0, %v19, %v18, 0
	vsldb	%v4, %v1, %v7, 10
	vaq	%v2, %v2, %v4
	vsldb	%v4, %v1, %v5, 10
	vaq	%v3, %v3, %v4
	vsldb	%v4, %v1, %v6, 10
	vaq	%v0, %v0, %v4
	vsldb	%v4, %v1, %v2, 10
	vperm	%v2, %v2, %v4, %v17
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vst	%v2, 416(%r15), 3
	vsldb	%v2, %v1, %v3, 10
	vperm	%v25, %v3, %v2, %v17
	vsldb	%v2, %v1, %v0, 10
	vperm	%v0, %v0, %v2, %v17
	vst	%v0, 560(%r15), 3
	vl	%v2, 240(%r15), 3
	vpdi	%v13, %v2, %v2, 4
	vl	%v2, 224(%r15), 3
	vpdi	%v19, %v2, %v2, 4
	vl	%v2, 208(%r15), 3
	vpdi	%v3, %v2, %v2, 4
	vl	%v0, 272(%r15), 3
	vpdi	%v16, %v0, %v0, 4
	vl	%v2, 192(%r15), 3
	vpdi	%v6, %v2, %v2, 4
	vl	%v0, 256(%r15), 3
	vpdi	%v0, %v0, %v0, 4
	vl	%v12, 432(%r15), 3
	vmslg	%v2, %v16, %v12, %v1, 0
	vl	%v24, 528(%r15), 3
	vmslg	%v4, %v19, %v24, %v1, 0
	vmslg	%v5, %v16, %v9, %v1, 0
	vl	%v22, 512(%r15), 3
	vmslg	%v7, %v19, %v22, %v1, 0
	vsldb	%v21, %v1, %v2, 10
	vaq	%v5, %v5, %v21
	vperm	%v23, %v2, %v5, %v17
	vsldb	%v2, %v1, %v4, 10
	vaq	%v2, %v7, %v2
	vperm	%v15, %v4, %v2, %v17
	vmslg	%v4, %v16, %v30, %v1, 0
	vlr	%v20, %v22
	vl	%v18, 496(%r15), 3
	vmslg	%v7, %v19, %v18, %v1, 0
	vmslg	%v4, %v0, %v12, %v4, 0
	vmslg	%v7, %v3, %v24, %v7, 0
	vl	%v21, 32(%r4), 3
	vmslg	%v4, %v23, %v21, %v4, 0
	vmslg	%v7, %v15, %v21, %v7, 0
	vsldb	%v5, %v1, %v5, 10
	vaq	%v4, %v4, %v5
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v7, %v2
	vmslg	%v5, %v16, %v10, %v1, 0
	vl	%v8, 448(%r15), 3
	vmslg	%v7, %v19, %v8, %v1, 0
	vmslg	%v5, %v0, %v9, %v5, 0
	vmslg	%v7, %v3, %v22, %v7, 0
	vl	%v21, 48(%r4), 3
	vmslg	%v5, %v23, %v21, %v5, 0
	vmslg	%v7, %v15, %v21, %v7, 0
	vsldb	%v21, %v1, %v4, 10
	vaq	%v5, %v5, %v21
	vperm	%v4, %v4, %v5, %v17
	vsldb	%v21, %v1, %v2, 10
	vaq	%v21, %v7, %v21
	vperm	%v7, %v2, %v21, %v17
	vmslg	%v2, %v16, %v26, %v1, 0
	vl	%v27, 320(%r15), 3
	vmslg	%v22, %v19, %v27, %v1, 0
	vmslg	%v2, %v0, %v30, %v2, 0
	vmslg	%v22, %v3, %v18, %v22, 0
	vmslg	%v2, %v13, %v12, %v2, 0
	vmslg	%v22, %v6, %v24, %v22, 0
	vl	%v24, 64(%r4), 3
	vmslg	%v2, %v23, %v24, %v2, 0
	vmslg	%v22, %v15, %v24, %v22, 0
	vl	%v24, 32(%r4), 3
	vmslg	%v2, %v4, %v24, %v2, 0
	vmslg	%v22, %v7, %v24, %v22, 0
	vsldb	%v5, %v1, %v5, 10
	vaq	%v2, %v2, %v5
	vsldb	%v5, %v1, %v21, 10
	vaq	%v21, %v22, %v5
	vmslg	%v5, %v16, %v14, %v1, 0
	vmslg	%v22, %v19, %v28, %v1, 0
	vmslg	%v5, %v0, %v10, %v5, 0
	vmslg	%v22, %v3, %v8, %v22, 0
	vmslg	%v5, %v13, %v9, %v5, 0
	vmslg	%v22, %v6, %v20, %v22, 0
	vl	%v24, 80(%r4), 3
	vmslg	%v5, %v23, %v24, %v5, 0
	vmslg	%v22, %v15, %v24, %v22, 0
	vl	%v24, 48(%r4), 3
	vmslg	%v5, %v4, %v24, %v5, 0
	vmslg	%v22, %v7, %v24, %v22, 0
	vsldb	%v24, %v1, %v2, 10
	vaq	%v24, %v5, %v24
	vperm	%v5, %v2, %v24, %v17
	vsldb	%v2, %v1, %v21, 10
	vaq	%v22, %v22, %v2
	vperm	%v2, %v21, %v22, %v17
	vmslg	%v16, %v16, %v29, %v1, 0
	vmslg	%v19, %v19, %v11, %v1, 0
	vmslg	%v16, %v0, %v26, %v16, 0
	vmslg	%v19, %v3, %v27, %v19, 0
	vmslg	%v16, %v13, %v30, %v16, 0
	vmslg	%v19, %v6, %v18, %v19, 0
	vl	%v21, 96(%r4), 3
	vmslg	%v16, %v23, %v21, %v16, 0
	vmslg	%v19, %v15, %v21, %v19, 0
	vl	%v21, 64(%r4), 3
	vmslg	%v16, %v4, %v21, %v16, 0
	vmslg	%v19, %v7, %v21, %v19, 0
	vl	%v21, 32(%r4), 3
	vmslg	%v16, %v5, %v21, %v16, 0
	vmslg	%v19, %v2, %v21, %v19, 0
	vsldb	%v21, %v1, %v24, 10
	vaq	%v16, %v16, %v21
	vsldb	%v21, %v1, %v22, 10
	vaq	%v19, %v19, %v21
	vmslg	%v21, %v0, %v14, %v1, 0
	vmslg	%v22, %v3, %v28, %v1, 0
	vmslg	%v21, %v13, %v10, %v21, 0
	vmslg	%v22, %v6, %v8, %v22, 0
	vlr	%v8, %v25
	vl	%v23, 80(%r4), 3
	vmslg	%v21, %v4, %v23, %v21, 0
	vmslg	%v22, %v7, %v23, %v22, 0
	vl	%v23, 48(%r4), 3
	vmslg	%v21, %v5, %v23, %v21, 0
	vmslg	%v22, %v2, %v23, %v22, 0
	vsldb	%v23, %v1, %v16, 10
	vaq	%v21, %v21, %v23
	vperm	%v16, %v16, %v21, %v17
	vst	%v16, 240(%r15), 3
	vsldb	%v16, %v1, %v19, 10
	vaq	%v16, %v22, %v16
	vperm	%v19, %v19, %v16, %v17
	vst	%v19, 192(%r15), 3
	vmslg	%v0, %v0, %v29, %v1, 0
	vmslg	%v3, %v3, %v11, %v1, 0
	vmslg	%v0, %v13, %v26, %v0, 0
	vmslg	%v3, %v6, %v27, %v3, 0
	vl	%v19, 96(%r4), 3
	vmslg	%v0, %v4, %v19, %v0, 0
	vmslg	%v3, %v7, %v19, %v3, 0
	vl	%v4, 64(%r4), 3
	vmslg	%v0, %v5, %v4, %v0, 0
	vmslg	%v3, %v2, %v4, %v3, 0
	vsldb	%v4, %v1, %v21, 10
	vaq	%v0, %v0, %v4
	vsldb	%v4, %v1, %v16, 10
	vaq	%v3, %v3, %v4
	vmslg	%v4, %v13, %v14, %v1, 0
	vmslg	%v7, %v6, %v28, %v1, 0
	vl	%v16, 80(%r4), 3
	vmslg	%v4, %v5, %v16, %v4, 0
	vmslg	%v7, %v2, %v16, %v7, 0
	vsldb	%v16, %v1, %v0, 10
	vaq	%v4, %v4, %v16
	vperm	%v0, %v0, %v4, %v17
	vpdi	%v16, %v25, %v1, 4
	vst	%v0, 208(%r15), 3
	vsldb	%v0, %v1, %v3, 10
	vaq	%v0, %v7, %v0
	vperm	%v31, %v3, %v0, %v17
	vmslg	%v3, %v13, %v29, %v1, 0
	vmslg	%v6, %v6, %v11, %v1, 0
	vpdi	%v31, %v31, %v31, 4
	vl	%v7, 96(%r4), 3
	vmslg	%v3, %v5, %v7, %v3, 0
	vmslg	%v2, %v2, %v7, %v6, 0
	vsldb	%v4, %v1, %v4, 10
	vaq	%v3, %v3, %v4
	vsldb	%v0, %v1, %v0, 10
	vaq	%v0, %v2, %v0
	vsldb	%v2, %v1, %v3, 10
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vperm	%v2, %v3, %v2, %v17
	vst	%v2, 272(%r15), 3
	vsldb	%v2, %v1, %v0, 10
	vperm	%v0, %v0, %v2, %v17
	vst	%v0, 256(%r15), 3
	vl	%v0, 176(%r15), 3
	vpdi	%v6, %v0, %v0, 4
	vl	%v0, 160(%r15), 3
	vpdi	%v5, %v0, %v0, 4
	vl	%v0, 352(%r15), 3
	vpdi	%v12, %v0, %v0, 4
	vl	%v0, 304(%r15), 3
	vpdi	%v21, %v0, %v0, 4
	vl	%v0, 336(%r15), 3
	vpdi	%v24, %v0, %v0, 4
	vl	%v28, 480(%r15), 3
	vpdi	%v30, %v1, %v28, 4
	vl	%v29, 464(%r15), 3
	vpdi	%v27, %v28, %v29, 4
	vpdi	%v7, %v29, %v25, 4
	vl	%v20, 544(%r15), 3
	vpdi	%v9, %v1, %v20, 4
	vl	%v26, 400(%r15), 3
	vpdi	%v23, %v20, %v26, 4
	vl	%v22, 416(%r15), 3
	vpdi	%v18, %v26, %v22, 4
	vpdi	%v19, %v22, %v1, 4
	vl	%v0, 288(%r15), 3
	vpdi	%v25, %v0, %v0, 4
	vmslg	%v0, %v6, %v30, %v1, 0
	vmslg	%v3, %v21, %v9, %v1, 0
	vmslg	%v10, %v6, %v28, %v1, 0
	vmslg	%v11, %v21, %v20, %v1, 0
	vsldb	%v13, %v1, %v0, 10
	vaq	%v10, %v10, %v13
	vperm	%v14, %v0, %v10, %v17
	vsldb	%v0, %v1, %v3, 10
	vaq	%v0, %v11, %v0
	vperm	%v15, %v3, %v0, %v17
	vmslg	%v3, %v6, %v27, %v1, 0
	vmslg	%v11, %v21, %v23, %v1, 0
	vmslg	%v3, %v5, %v30, %v3, 0
	vmslg	%v11, %v24, %v9, %v11, 0
	vl	%v13, 32(%r4), 3
	vmslg	%v3, %v14, %v13, %v3, 0
	vmslg	%v11, %v15, %v13, %v11, 0
	vsldb	%v10, %v1, %v10, 10
	vaq	%v3, %v3, %v10
	vsldb	%v0, %v1, %v0, 10
	vaq	%v0, %v11, %v0
	vmslg	%v10, %v6, %v29, %v1, 0
	vmslg	%v11, %v21, %v26, %v1, 0
	vmslg	%v10, %v5, %v28, %v10, 0
	vmslg	%v11, %v24, %v20, %v11, 0
	vl	%v13, 48(%r4), 3
	vmslg	%v10, %v14, %v13, %v10, 0
	vmslg	%v13, %v15, %v13, %v11, 0
	vsldb	%v11, %v1, %v3, 10
	vaq	%v10, %v10, %v11
	vperm	%v11, %v3, %v10, %v17
	vsldb	%v3, %v1, %v0, 10
	vaq	%v4, %v13, %v3
	vperm	%v13, %v0, %v4, %v17
	vmslg	%v0, %v6, %v7, %v1, 0
	vmslg	%v2, %v21, %v18, %v1, 0
	vmslg	%v0, %v5, %v27, %v0, 0
	vmslg	%v2, %v24, %v23, %v2, 0
	vmslg	%v3, %v12, %v30, %v0, 0
	vmslg	%v2, %v25, %v9, %v2, 0
	vl	%v0, 64(%r4), 3
	vmslg	%v3, %v14, %v0, %v3, 0
	vmslg	%v0, %v15, %v0, %v2, 0
	vl	%v2, 32(%r4), 3
	vmslg	%v3, %v11, %v2, %v3, 0
	vmslg	%v0, %v13, %v2, %v0, 0
	vsldb	%v2, %v1, %v10, 10
	vaq	%v2, %v3, %v2
	vsldb	%v3, %v1, %v4, 10
	vaq	%v0, %v0, %v3
	vmslg	%v3, %v6, %v8, %v1, 0
	vmslg	%v4, %v21, %v22, %v1, 0
	vmslg	%v3, %v5, %v29, %v3, 0
	vmslg	%v4, %v24, %v26, %v4, 0
	vmslg	%v3, %v12, %v28, %v3, 0
	vmslg	%v4, %v25, %v20, %v4, 0
	vl	%v10, 80(%r4), 3
	vmslg	%v3, %v14, %v10, %v3, 0
	vmslg	%v4, %v15, %v10, %v4, 0
	vl	%v10, 48(%r4), 3
	vmslg	%v3, %v11, %v10, %v3, 0
	vmslg	%v4, %v13, %v10, %v4, 0
	vsldb	%v10, %v1, %v2, 10
	vaq	%v10, %v3, %v10
	vperm	%v3, %v2, %v10, %v17
	vsldb	%v2, %v1, %v0, 10
	vaq	%v2, %v4, %v2
	vperm	%v0, %v0, %v2, %v17
	vmslg	%v4, %v6, %v16, %v1, 0
	vmslg	%v6, %v21, %v19, %v1, 0
	vmslg	%v4, %v5, %v7, %v4, 0
	vmslg	%v6, %v24, %v18, %v6, 0
	vmslg	%v4, %v12, %v27, %v4, 0
	vmslg	%v6, %v25, %v23, %v6, 0
	vl	%v21, 96(%r4), 3
	vmslg	%v4, %v14, %v21, %v4, 0
	vmslg	%v6, %v15, %v21, %v6, 0
	vl	%v21, 64(%r4), 3
	vmslg	%v4, %v11, %v21, %v4, 0
	vmslg	%v6, %v13, %v21, %v6, 0
	vl	%v21, 32(%r4), 3
	vmslg	%v4, %v3, %v21, %v4, 0
	vmslg	%v6, %v0, %v21, %v6, 0
	vsldb	%v21, %v1, %v10, 10
	vaq	%v4, %v4, %v21
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v6, %v2
	vmslg	%v6, %v5, %v8, %v1, 0
	vmslg	%v21, %v24, %v22, %v1, 0
	vmslg	%v6, %v12, %v29, %v6, 0
	vmslg	%v21, %v25, %v26, %v21, 0
	vl	%v10, 80(%r4), 3
	vmslg	%v6, %v11, %v10, %v6, 0
	vmslg	%v21, %v13, %v10, %v21, 0
	vl	%v10, 48(%r4), 3
	vmslg	%v6, %v3, %v10, %v6, 0
	vmslg	%v10, %v0, %v10, %v21, 0
	vsldb	%v21, %v1, %v4, 10
	vaq	%v14, %v6, %v21
	vperm	%v4, %v4, %v14, %v17
	vlr	%v21, %v16
	vlr	%v6, %v7
	vst	%v4, 160(%r15), 3
	vsldb	%v4, %v1, %v2, 10
	vaq	%v4, %v10, %v4
	vperm	%v2, %v2, %v4, %v17
	vst	%v2, 176(%r15), 3
	vmslg	%v2, %v5, %v16, %v1, 0
	vmslg	%v5, %v24, %v19, %v1, 0
	vmslg	%v2, %v12, %v7, %v2, 0
	vmslg	%v5, %v25, %v18, %v5, 0
	vl	%v24, 96(%r4), 3
	vmslg	%v2, %v11, %v24, %v2, 0
	vmslg	%v5, %v13, %v24, %v5, 0
	vl	%v24, 64(%r4), 3
	vmslg	%v2, %v3, %v24, %v2, 0
	vmslg	%v5, %v0, %v24, %v5, 0
	vsldb	%v24, %v1, %v14, 10
	vaq	%v2, %v2, %v24
	vsldb	%v4, %v1, %v4, 10
	vaq	%v5, %v5, %v4
	vmslg	%v4, %v12, %v8, %v1, 0
	vmslg	%v24, %v25, %v22, %v1, 0
	vl	%v10, 80(%r4), 3
	vmslg	%v4, %v3, %v10, %v4, 0
	vmslg	%v24, %v0, %v10, %v24, 0
	vsldb	%v10, %v1, %v2, 10
	vaq	%v10, %v4, %v10
	vperm	%v2, %v2, %v10, %v17
	vst	%v2, 224(%r15), 3
	vsldb	%v2, %v1, %v5, 10
	vaq	%v2, %v24, %v2
	vperm	%v4, %v5, %v2, %v17
	vlr	%v24, %v19
	vst	%v4, 304(%r15), 3
	vmslg	%v5, %v12, %v16, %v1, 0
	vmslg	%v25, %v25, %v19, %v1, 0
	vl	%v11, 96(%r4), 3
	vmslg	%v3, %v3, %v11, %v5, 0
	vmslg	%v0, %v0, %v11, %v25, 0
	vsldb	%v5, %v1, %v10, 10
	vaq	%v3, %v3, %v5
	vsldb	%v2, %v1, %v2, 10
	vaq	%v0, %v0, %v2
	vsldb	%v2, %v1, %v3, 10
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vperm	%v2, %v3, %v2, %v17
	vlr	%v25, %v28
	vst	%v2, 320(%r15), 3
	vsldb	%v2, %v1, %v0, 10
	vperm	%v0, %v0, %v2, %v17
	vst	%v0, 288(%r15), 3
	vl	%v0, 240(%r15), 3
	vpdi	%v12, %v0, %v0, 4
	vmslg	%v0, %v12, %v30, %v1, 0
	vl	%v2, 192(%r15), 3
	vpdi	%v14, %v2, %v2, 4
	vmslg	%v2, %v14, %v9, %v1, 0
	vmslg	%v3, %v12, %v28, %v1, 0
	vmslg	%v5, %v14, %v20, %v1, 0
	vsldb	%v28, %v1, %v0, 10
	vaq	%v3, %v3, %v28
	vperm	%v13, %v0, %v3, %v17
	vsldb	%v0, %v1, %v2, 10
	vaq	%v0, %v5, %v0
	vperm	%v15, %v2, %v0, %v17
	vmslg	%v2, %v12, %v27, %v1, 0
	vmslg	%v5, %v14, %v23, %v1, 0
	vl	%v4, 208(%r15), 3
	vpdi	%v16, %v4, %v4, 4
	vmslg	%v2, %v16, %v30, %v2, 0
	vmslg	%v5, %v31, %v9, %v5, 0
	vlr	%v4, %v29
	vl	%v19, 32(%r4), 3
	vmslg	%v2, %v13, %v19, %v2, 0
	vmslg	%v5, %v15, %v19, %v5, 0
	vsldb	%v3, %v1, %v3, 10
	vaq	%v2, %v2, %v3
	vsldb	%v0, %v1, %v0, 10
	vaq	%v0, %v5, %v0
	vmslg	%v3, %v12, %v29, %v1, 0
	vmslg	%v5, %v14, %v26, %v1, 0
	vmslg	%v3, %v16, %v25, %v3, 0
	vmslg	%v5, %v31, %v20, %v5, 0
	vl	%v19, 48(%r4), 3
	vmslg	%v3, %v13, %v19, %v3, 0
	vmslg	%v5, %v15, %v19, %v5, 0
	vsldb	%v19, %v1, %v2, 10
	vaq	%v3, %v3, %v19
	vperm	%v10, %v2, %v3, %v17
	vsldb	%v2, %v1, %v0, 10
	vaq	%v2, %v5, %v2
	vperm	%v11, %v0, %v2, %v17
	vmslg	%v0, %v12, %v7, %v1, 0
	vmslg	%v5, %v14, %v18, %v1, 0
	vmslg	%v0, %v16, %v27, %v0, 0
	vmslg	%v5, %v31, %v23, %v5, 0
	vl	%v19, 272(%r15), 3
	vpdi	%v19, %v19, %v19, 4
	vmslg	%v0, %v19, %v30, %v0, 0
	vl	%v28, 256(%r15), 3
	vpdi	%v28, %v28, %v28, 4
	vmslg	%v5, %v28, %v9, %v5, 0
	vl	%v29, 64(%r4), 3
	vmslg	%v0, %v13, %v29, %v0, 0
	vmslg	%v5, %v15, %v29, %v5, 0
	vl	%v29, 32(%r4), 3
	vmslg	%v0, %v10, %v29, %v0, 0
	vmslg	%v5, %v11, %v29, %v5, 0
	vsldb	%v3, %v1, %v3, 10
	vaq	%v0, %v0, %v3
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v5, %v2
	vmslg	%v3, %v12, %v8, %v1, 0
	vmslg	%v5, %v14, %v22, %v1, 0
	vmslg	%v3, %v16, %v4, %v3, 0
	vmslg	%v5, %v31, %v26, %v5, 0
	vmslg	%v3, %v19, %v25, %v3, 0
	vmslg	%v5, %v28, %v20, %v5, 0
	vl	%v29, 80(%r4), 3
	vmslg	%v3, %v13, %v29, %v3, 0
	vmslg	%v5, %v15, %v29, %v5, 0
	vl	%v29, 48(%r4), 3
	vmslg	%v3, %v10, %v29, %v3, 0
	vmslg	%v5, %v11, %v29, %v5, 0
	vsldb	%v29, %v1, %v0, 10
	vaq	%v3, %v3, %v29
	vsldb	%v29, %v1, %v2, 10
	vaq	%v5, %v5, %v29
	vperm	%v0, %v0, %v3, %v17
	vperm	%v29, %v2, %v5, %v17
	vmslg	%v2, %v12, %v21, %v1, 0
	vmslg	%v30, %v14, %v24, %v1, 0
	vmslg	%v2, %v16, %v7, %v2, 0
	vmslg	%v30, %v31, %v18, %v30, 0
	vmslg	%v2, %v19, %v27, %v2, 0
	vmslg	%v7, %v28, %v23, %v30, 0
	vl	%v23, 96(%r4), 3
	vmslg	%v2, %v13, %v23, %v2, 0
	vmslg	%v7, %v15, %v23, %v7, 0
	vl	%v23, 64(%r4), 3
	vmslg	%v2, %v10, %v23, %v2, 0
	vmslg	%v7, %v11, %v23, %v7, 0
	vl	%v23, 32(%r4), 3
	vmslg	%v2, %v0, %v23, %v2, 0
	vmslg	%v7, %v29, %v23, %v7, 0
	vsldb	%v3, %v1, %v3, 10
	vaq	%v2, %v2, %v3
	vsldb	%v3, %v1, %v5, 10
	vaq	%v3, %v7, %v3
	vmslg	%v5, %v16, %v8, %v1, 0
	vmslg	%v7, %v31, %v22, %v1, 0
	vmslg	%v5, %v19, %v4, %v5, 0
	vmslg	%v7, %v28, %v26, %v7, 0
	vl	%v23, 80(%r4), 3
	vmslg	%v5, %v10, %v23, %v5, 0
	vmslg	%v7, %v11, %v23, %v7, 0
	vl	%v23, 48(%r4), 3
	vmslg	%v5, %v0, %v23, %v5, 0
	vmslg	%v7, %v29, %v23, %v7, 0
	vsldb	%v23, %v1, %v2, 10
	vaq	%v5, %v5, %v23
	vperm	%v30, %v2, %v5, %v17
	vst	%v30, 432(%r15), 3
	vsldb	%v2, %v1, %v3, 10
	vaq	%v2, %v7, %v2
	vperm	%v3, %v3, %v2, %v17
	vmslg	%v7, %v16, %v21, %v1, 0
	vmslg	%v16, %v31, %v24, %v1, 0
	vmslg	%v7, %v19, %v6, %v7, 0
	vmslg	%v16, %v28, %v18, %v16, 0
	vl	%v18, 96(%r4), 3
	vmslg	%v7, %v10, %v18, %v7, 0
	vmslg	%v16, %v11, %v18, %v16, 0
	vl	%v18, 64(%r4), 3
	vmslg	%v7, %v0, %v18, %v7, 0
	vmslg	%v16, %v29, %v18, %v16, 0
	vsldb	%v5, %v1, %v5, 10
	vaq	%v5, %v7, %v5
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v16, %v2
	vmslg	%v7, %v19, %v8, %v1, 0
	vmslg	%v16, %v28, %v22, %v1, 0
	vl	%v18, 80(%r4), 3
	vmslg	%v7, %v0, %v18, %v7, 0
	vmslg	%v16, %v29, %v18, %v16, 0
	vsldb	%v18, %v1, %v5, 10
	vaq	%v7, %v7, %v18
	vperm	%v31, %v5, %v7, %v17
	vst	%v31, 448(%r15), 3
	vsldb	%v5, %v1, %v2, 10
	vaq	%v16, %v16, %v5
	vperm	%v5, %v2, %v16, %v17
	vmslg	%v2, %v19, %v21, %v1, 0
	vmslg	%v18, %v28, %v24, %v1, 0
	vgbm	%v24, 255
	vl	%v19, 96(%r4), 3
	vmslg	%v0, %v0, %v19, %v2, 0
	vmslg	%v2, %v29, %v19, %v18, 0
	vsldb	%v7, %v1, %v7, 10
	vaq	%v0, %v0, %v7
	vsldb	%v7, %v1, %v16, 10
	vaq	%v2, %v2, %v7
	vsldb	%v7, %v1, %v0, 10
	vperm	%v28, %v0, %v7, %v17
	larl	%r4, .Lpqz_0_2_0_p256_CPI0_1
	vgbm	%v19, 16191
	vgbm	%v18, 0
	vst	%v28, 496(%r15), 3
	vsldb	%v0, %v1, %v2, 10
	vperm	%v0, %v2, %v0, %v17
	vo	%v2, %v26, %v20
	vo	%v2, %v2, %v22
	vpdi	%v7, %v2, %v2, 4
	vo	%v2, %v7, %v2
	vgbm	%v7, 0
	vceqg	%v2, %v2, %v7
	vgbm	%v7, 16191
	vx	%v7, %v20, %v7
	vsg	%v0, %v0, %v28
	vl	%v20, 0(%r4), 3
	vx	%v16, %v22, %v20
	vo	%v7, %v7, %v16
	vo	%v7, %v7, %v26
	vpdi	%v16, %v7, %v7, 4
	vo	%v7, %v16, %v7
	vgbm	%v16, 0
	vceqg	%v7, %v7, %v16
	vo	%v2, %v7, %v2
	larl	%r4, .Lpqz_0_2_0_p256_CPI0_2
	vst	%v2, 528(%r15), 3
	vo	%v2, %v4, %v25
	vo	%v2, %v2, %v8
	vpdi	%v7, %v2, %v2, 4
	vo	%v2, %v7, %v2
	vceqg	%v2, %v2, %v16
	vx	%v7, %v25, %v19
	vx	%v16, %v8, %v20
	vo	%v7, %v7, %v16
	vo	%v7, %v7, %v4
	vpdi	%v16, %v7, %v7, 4
	vo	%v7, %v16, %v7
	vceqg	%v7, %v7, %v18
	vo	%v2, %v7, %v2
	vst	%v2, 512(%r15), 3
	vl	%v21, 160(%r15), 3
	vl	%v2, 176(%r15), 3
	vsg	%v2, %v2, %v21
	vpdi	%v21, %v21, %v21, 4
	vl	%v6, 0(%r4), 3
	vag	%v26, %v2, %v6
	larl	%r4, .Lpqz_0_2_0_p256_CPI0_3
	vpdi	%v28, %v1, %v26, 4
	vl	%v8, 224(%r15), 3
	vl	%v2, 304(%r15), 3
	vsg	%v2, %v2, %v8
	vl	%v7, 0(%r4), 3
	vag	%v27, %v2, %v7
	larl	%r4, .Lpqz_0_2_0_p256_CPI0_4
	vpdi	%v29, %v26, %v27, 4
	vlr	%v15, %v27
	vl	%v9, 320(%r15), 3
	vl	%v2, 288(%r15), 3
	vsg	%v2, %v2, %v9
	vl	%v10, 0(%r4), 3
	vag	%v11, %v2, %v10
	vsg	%v2, %v3, %v30
	vag	%v18, %v2, %v6
	vsg	%v2, %v5, %v31
	vag	%v19, %v2, %v7
	vag	%v16, %v0, %v10
	vpdi	%v13, %v27, %v11, 4
	vpdi	%v0, %v27, %v27, 4
	vpdi	%v14, %v18, %v18, 4
	vpdi	%v2, %v19, %v19, 4
	vgbm	%v30, 255
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vpdi	%v31, %v11, %v1, 4
	vpdi	%v3, %v11, %v11, 4
	vpdi	%v5, %v1, %v18, 4
	vpdi	%v4, %v19, %v16, 4
	vpdi	%v12, %v16, %v16, 4
	vst	%v7, 304(%r15), 3
	vpdi	%v7, %v26, %v26, 4
	vn	%v22, %v7, %v24
	vn	%v24, %v14, %v24
	vst	%v20, 544(%r15), 3
	vpdi	%v20, %v18, %v19, 4
	vst	%v6, 352(%r15), 3
	vpdi	%v6, %v16, %v1, 4
	vst	%v10, 720(%r15), 3
	vst	%v28, 288(%r15), 3
	vst	%v26, 336(%r15), 3
	vmslg	%v23, %v22, %v28, %v1, 0
	vmslg	%v5, %v24, %v5, %v1, 0
	vmslg	%v22, %v22, %v26, %v1, 4
	vmslg	%v18, %v24, %v18, %v1, 4
	vsldb	%v24, %v1, %v23, 10
	vaq	%v24, %v22, %v24
	vperm	%v22, %v23, %v24, %v17
	vsldb	%v23, %v1, %v5, 10
	vaq	%v18, %v18, %v23
	vperm	%v23, %v5, %v18, %v17
	vmslg	%v5, %v7, %v29, %v1, 4
	vn	%v28, %v0, %v30
	vst	%v29, 272(%r15), 3
	vmslg	%v25, %v14, %v20, %v1, 4
	vl	%v26, 32(%r4), 3
	vmslg	%v5, %v22, %v26, %v5, 0
	vmslg	%v25, %v23, %v26, %v25, 0
	vsldb	%v24, %v1, %v24, 10
	vaq	%v5, %v5, %v24
	vsldb	%v18, %v1, %v18, 10
	vaq	%v18, %v25, %v18
	vmslg	%v24, %v7, %v27, %v1, 12
	vst	%v27, 176(%r15), 3
	vmslg	%v25, %v14, %v19, %v1, 12
	vl	%v26, 48(%r4), 3
	vmslg	%v24, %v22, %v26, %v24, 0
	vmslg	%v25, %v23, %v26, %v25, 0
	vsldb	%v26, %v1, %v5, 10
	vaq	%v24, %v24, %v26
	vperm	%v5, %v5, %v24, %v17
	vsldb	%v26, %v1, %v18, 10
	vaq	%v25, %v25, %v26
	vperm	%v18, %v18, %v25, %v17
	vmslg	%v26, %v7, %v13, %v1, 12
	vmslg	%v27, %v14, %v4, %v1, 12
	vmslg	%v26, %v28, %v29, %v26, 0
	vn	%v29, %v2, %v30
	vmslg	%v20, %v29, %v20, %v27, 0
	vl	%v27, 64(%r4), 3
	vmslg	%v26, %v22, %v27, %v26, 0
	vmslg	%v20, %v23, %v27, %v20, 0
	vl	%v27, 32(%r4), 3
	vmslg	%v26, %v5, %v27, %v26, 0
	vmslg	%v20, %v18, %v27, %v20, 0
	vsldb	%v24, %v1, %v24, 10
	vaq	%v24, %v26, %v24
	vsldb	%v25, %v1, %v25, 10
	vaq	%v20, %v20, %v25
	vmslg	%v25, %v7, %v11, %v1, 12
	vmslg	%v26, %v14, %v16, %v1, 12
	vmslg	%v25, %v28, %v15, %v25, 4
	vmslg	%v19, %v29, %v19, %v26, 4
	vl	%v26, 80(%r4), 3
	vmslg	%v25, %v22, %v26, %v25, 0
	vmslg	%v19, %v23, %v26, %v19, 0
	vl	%v26, 48(%r4), 3
	vmslg	%v25, %v5, %v26, %v25, 0
	vmslg	%v26, %v18, %v26, %v19, 0
	vsldb	%v19, %v1, %v24, 10
	vaq	%v25, %v25, %v19
	vperm	%v19, %v24, %v25, %v17
	vsldb	%v24, %v1, %v20, 10
	vaq	%v24, %v26, %v24
	vperm	%v20, %v20, %v24, %v17
	vmslg	%v26, %v7, %v31, %v1, 12
	vmslg	%v27, %v14, %v6, %v1, 12
	vst	%v13, 384(%r15), 3
	vmslg	%v26, %v0, %v13, %v26, 4
	vmslg	%v27, %v2, %v4, %v27, 4
	vl	%v28, 96(%r4), 3
	vmslg	%v22, %v22, %v28, %v26, 0
	vmslg	%v23, %v23, %v28, %v27, 0
	vn	%v27, %v12, %v30
	vl	%v26, 64(%r4), 3
	vmslg	%v22, %v5, %v26, %v22, 0
	vmslg	%v23, %v18, %v26, %v23, 0
	vl	%v26, 32(%r4), 3
	vmslg	%v22, %v19, %v26, %v22, 0
	vmslg	%v23, %v20, %v26, %v23, 0
	vsldb	%v25, %v1, %v25, 10
	vaq	%v22, %v22, %v25
	vsldb	%v24, %v1, %v24, 10
	vaq	%v23, %v23, %v24
	vst	%v11, 256(%r15), 3
	vmslg	%v24, %v0, %v11, %v1, 12
	vst	%v2, 704(%r15), 3
	vmslg	%v25, %v2, %v16, %v1, 12
	vl	%v26, 80(%r4), 3
	vmslg	%v24, %v5, %v26, %v24, 0
	vmslg	%v25, %v18, %v26, %v25, 0
	vl	%v26, 48(%r4), 3
	vmslg	%v24, %v19, %v26, %v24, 0
	vmslg	%v25, %v20, %v26, %v25, 0
	vsldb	%v26, %v1, %v22, 10
	vaq	%v24, %v24, %v26
	vn	%v26, %v3, %v30
	vperm	%v28, %v22, %v24, %v17
	vsldb	%v22, %v1, %v23, 10
	vaq	%v22, %v25, %v22
	vperm	%v15, %v23, %v22, %v17
	vst	%v15, 656(%r15), 3
	vst	%v31, 400(%r15), 3
	vmslg	%v23, %v0, %v31, %v1, 12
	vmslg	%v25, %v2, %v6, %v1, 12
	vmslg	%v23, %v26, %v13, %v23, 0
	vst	%v12, 368(%r15), 3
	vmslg	%v2, %v27, %v4, %v25, 0
	vpdi	%v4, %v8, %v8, 4
	vl	%v25, 96(%r4), 3
	vmslg	%v5, %v5, %v25, %v23, 0
	vmslg	%v2, %v18, %v25, %v2, 0
	vpdi	%v23, %v1, %v28, 4
	vl	%v18, 64(%r4), 3
	vmslg	%v5, %v19, %v18, %v5, 0
	vmslg	%v2, %v20, %v18, %v2, 0
	vsldb	%v18, %v1, %v24, 10
	vaq	%v5, %v5, %v18
	vsldb	%v18, %v1, %v22, 10
	vaq	%v2, %v2, %v18
	vmslg	%v18, %v26, %v11, %v1, 4
	vmslg	%v16, %v27, %v16, %v1, 4
	vl	%v22, 80(%r4), 3
	vmslg	%v18, %v19, %v22, %v18, 0
	vmslg	%v16, %v20, %v22, %v16, 0
	vsldb	%v22, %v1, %v5, 10
	vaq	%v18, %v18, %v22
	vperm	%v30, %v5, %v18, %v17
	vsldb	%v5, %v1, %v2, 10
	vaq	%v5, %v16, %v5
	vperm	%v29, %v2, %v5, %v17
	vst	%v29, 672(%r15), 3
	vmslg	%v2, %v3, %v31, %v1, 4
	vmslg	%v6, %v12, %v6, %v1, 4
	vl	%v16, 96(%r4), 3
	vmslg	%v2, %v19, %v16, %v2, 0
	vmslg	%v6, %v20, %v16, %v6, 0
	vsldb	%v16, %v1, %v18, 10
	vaq	%v2, %v2, %v16
	vsldb	%v5, %v1, %v5, 10
	vaq	%v5, %v6, %v5
	vsldb	%v6, %v1, %v2, 10
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vperm	%v31, %v2, %v6, %v17
	vsldb	%v2, %v1, %v5, 10
	vperm	%v11, %v5, %v2, %v17
	vpdi	%v18, %v28, %v30, 4
	vpdi	%v16, %v30, %v31, 4
	vpdi	%v6, %v31, %v1, 4
	vst	%v11, 688(%r15), 3
	vmslg	%v2, %v7, %v23, %v1, 0
	vmslg	%v5, %v21, %v23, %v1, 0
	vmslg	%v19, %v7, %v28, %v1, 0
	vmslg	%v22, %v21, %v28, %v1, 0
	vsldb	%v20, %v1, %v2, 10
	vaq	%v19, %v19, %v20
	vperm	%v20, %v2, %v19, %v17
	vsldb	%v2, %v1, %v5, 10
	vaq	%v2, %v22, %v2
	vperm	%v22, %v5, %v2, %v17
	vmslg	%v5, %v7, %v18, %v1, 0
	vmslg	%v24, %v21, %v18, %v1, 0
	vmslg	%v5, %v0, %v23, %v5, 0
	vmslg	%v24, %v4, %v23, %v24, 0
	vl	%v25, 32(%r4), 3
	vmslg	%v5, %v20, %v25, %v5, 0
	vmslg	%v24, %v22, %v25, %v24, 0
	vsldb	%v19, %v1, %v19, 10
	vaq	%v5, %v5, %v19
	vsldb	%v2, %v1, %v2, 10
	vaq	%v19, %v24, %v2
	vmslg	%v2, %v7, %v30, %v1, 0
	vmslg	%v24, %v21, %v30, %v1, 0
	vmslg	%v2, %v0, %v28, %v2, 0
	vmslg	%v24, %v4, %v28, %v24, 0
	vl	%v25, 48(%r4), 3
	vmslg	%v2, %v20, %v25, %v2, 0
	vmslg	%v24, %v22, %v25, %v24, 0
	vsldb	%v25, %v1, %v5, 10
	vaq	%v25, %v2, %v25
	vperm	%v2, %v5, %v25, %v17
	vsldb	%v5, %v1, %v19, 10
	vaq	%v24, %v24, %v5
	vperm	%v19, %v19, %v24, %v17
	vmslg	%v5, %v7, %v16, %v1, 0
	vmslg	%v26, %v21, %v16, %v1, 0
	vmslg	%v5, %v0, %v18, %v5, 0
	vmslg	%v26, %v4, %v18, %v26, 0
	vmslg	%v27, %v3, %v23, %v5, 0
	vpdi	%v5, %v9, %v9, 4
	vmslg	%v23, %v5, %v23, %v26, 0
	vl	%v26, 64(%r4), 3
	vmslg	%v27, %v20, %v26, %v27, 0
	vmslg	%v23, %v22, %v26, %v23, 0
	vl	%v26, 32(%r4), 3
	vmslg	%v27, %v2, %v26, %v27, 0
	vmslg	%v23, %v19, %v26, %v23, 0
	vsldb	%v25, %v1, %v25, 10
	vaq	%v25, %v27, %v25
	vsldb	%v24, %v1, %v24, 10
	vaq	%v24, %v23, %v24
	vmslg	%v23, %v7, %v31, %v1, 0
	vmslg	%v26, %v21, %v31, %v1, 0
	vmslg	%v23, %v0, %v30, %v23, 0
	vmslg	%v26, %v4, %v30, %v26, 0
	vst	%v28, 480(%r15), 3
	vmslg	%v23, %v3, %v28, %v23, 0
	vmslg	%v26, %v5, %v28, %v26, 0
	vl	%v27, 80(%r4), 3
	vmslg	%v23, %v20, %v27, %v23, 0
	vmslg	%v26, %v22, %v27, %v26, 0
	vl	%v27, 48(%r4), 3
	vmslg	%v23, %v2, %v27, %v23, 0
	vmslg	%v26, %v19, %v27, %v26, 0
	vsldb	%v27, %v1, %v25, 10
	vaq	%v27, %v23, %v27
	vperm	%v23, %v25, %v27, %v17
	vsldb	%v25, %v1, %v24, 10
	vaq	%v25, %v26, %v25
	vperm	%v24, %v24, %v25, %v17
	vmslg	%v7, %v7, %v6, %v1, 0
	vmslg	%v21, %v21, %v6, %v1, 0
	vmslg	%v7, %v0, %v16, %v7, 0
	vmslg	%v21, %v4, %v16, %v21, 0
	vmslg	%v7, %v3, %v18, %v7, 0
	vmslg	%v18, %v5, %v18, %v21, 0
	vl	%v21, 96(%r4), 3
	vmslg	%v7, %v20, %v21, %v7, 0
	vmslg	%v18, %v22, %v21, %v18, 0
	vl	%v20, 64(%r4), 3
	vmslg	%v7, %v2, %v20, %v7, 0
	vmslg	%v18, %v19, %v20, %v18, 0
	vl	%v20, 32(%r4), 3
	vmslg	%v7, %v23, %v20, %v7, 0
	vmslg	%v18, %v24, %v20, %v18, 0
	vsldb	%v20, %v1, %v27, 10
	vaq	%v7, %v7, %v20
	vsldb	%v20, %v1, %v25, 10
	vaq	%v18, %v18, %v20
	vmslg	%v20, %v0, %v31, %v1, 0
	vmslg	%v21, %v4, %v31, %v1, 0
	vst	%v30, 464(%r15), 3
	vmslg	%v20, %v3, %v30, %v20, 0
	vmslg	%v21, %v5, %v30, %v21, 0
	vl	%v22, 80(%r4), 3
	vmslg	%v20, %v2, %v22, %v20, 0
	vmslg	%v21, %v19, %v22, %v21, 0
	vl	%v22, 48(%r4), 3
	vmslg	%v20, %v23, %v22, %v20, 0
	vmslg	%v21, %v24, %v22, %v21, 0
	vsldb	%v22, %v1, %v7, 10
	vaq	%v20, %v20, %v22
	vperm	%v22, %v7, %v20, %v17
	vsldb	%v7, %v1, %v18, 10
	vaq	%v21, %v21, %v7
	vperm	%v7, %v18, %v21, %v17
	vmslg	%v0, %v0, %v6, %v1, 0
	vmslg	%v4, %v4, %v6, %v1, 0
	vmslg	%v0, %v3, %v16, %v0, 0
	vmslg	%v4, %v5, %v16, %v4, 0
	vlgvg	%r0, %v7, 1
	mghi	%r0, 3
	vl	%v16, 96(%r4), 3
	vmslg	%v0, %v2, %v16, %v0, 0
	vmslg	%v2, %v19, %v16, %v4, 0
	vl	%v4, 64(%r4), 3
	vmslg	%v0, %v23, %v4, %v0, 0
	vmslg	%v2, %v24, %v4, %v2, 0
	vsldb	%v4, %v1, %v20, 10
	vaq	%v0, %v0, %v4
	vsldb	%v4, %v1, %v21, 10
	vaq	%v2, %v2, %v4
	vst	%v31, 416(%r15), 3
	vmslg	%v4, %v3, %v31, %v1, 0
	vmslg	%v16, %v5, %v31, %v1, 0
	vl	%v18, 80(%r4), 3
	vmslg	%v4, %v23, %v18, %v4, 0
	vmslg	%v16, %v24, %v18, %v16, 0
	vsldb	%v18, %v1, %v0, 10
	vaq	%v4, %v4, %v18
	vperm	%v18, %v0, %v4, %v17
	vsldb	%v0, %v1, %v2, 10
	vaq	%v0, %v16, %v0
	vmslg	%v3, %v3, %v6, %v1, 0
	vmslg	%v5, %v5, %v6, %v1, 0
	vperm	%v2, %v2, %v0, %v17
	vl	%v6, 96(%r4), 3
	vlgvg	%r4, %v7, 0
	vmslg	%v3, %v23, %v6, %v3, 0
	vmslg	%v5, %v24, %v6, %v5, 0
	vsldb	%v4, %v1, %v4, 10
	vaq	%v3, %v3, %v4
	vsldb	%v0, %v1, %v0, 10
	vaq	%v0, %v5, %v0
	vsldb	%v4, %v1, %v3, 10
	mghi	%r4, 3
	vperm	%v5, %v3, %v4, %v17
	vsldb	%v3, %v1, %v0, 10
	vperm	%v0, %v0, %v3, %v17
	veslg	%v3, %v7, 1
	vpdi	%v28, %v18, %v5, 4
	vst	%v3, 320(%r15), 3
	veslg	%v3, %v2, 1
	vst	%v3, 752(%r15), 3
	veslg	%v3, %v0, 1
	vst	%v3, 736(%r15), 3
	vlvgp	%v3, %r4, %r0
	vlgvg	%r0, %v2, 1
	vlgvg	%r4, %v2, 0
	mghi	%r0, 3
	mghi	%r4, 3
	vlvgp	%v2, %r4, %r0
	vlgvg	%r0, %v0, 1
	vlgvg	%r4, %v0, 0
	mghi	%r0, 3
	mghi	%r4, 3
	vag	%v3, %v3, %v22
	vlvgp	%v0, %r4, %r0
	vsg	%v3, %v3, %v15
	vag	%v2, %v2, %v18
	vag	%v0, %v0, %v5
	vsg	%v2, %v2, %v29
	vsg	%v0, %v0, %v11
	vag	%v0, %v0, %v10
	vpdi	%v10, %v1, %v22, 4
	vpdi	%v11, %v22, %v18, 4
	vl	%v4, 352(%r15), 3
	vag	%v21, %v3, %v4
	vpdi	%v25, %v1, %v21, 4
	vlr	%v4, %v22
	vl	%v3, 304(%r15), 3
	vag	%v9, %v2, %v3
	vpdi	%v3, %v9, %v0, 4
	vpdi	%v2, %v0, %v1, 4
	vpdi	%v30, %v21, %v9, 4
	vst	%v0, 208(%r15), 3
	vpdi	%v0, %v5, %v1, 4
	vst	%v3, 192(%r15), 3
	vlr	%v3, %v18
	vst	%v2, 640(%r15), 3
	vst	%v5, 240(%r15), 3
	vst	%v28, 576(%r15), 3
	vst	%v18, 160(%r15), 3
	vst	%v0, 624(%r15), 3
	vmslg	%v2, %v14, %v25, %v1, 0
	vl	%v0, 432(%r15), 3
	vpdi	%v6, %v0, %v0, 4
	vmslg	%v7, %v6, %v10, %v1, 0
	vl	%v0, 784(%r15), 3
	vpdi	%v5, %v0, %v0, 4
	vl	%v8, 288(%r15), 3
	vmslg	%v16, %v5, %v8, %v1, 0
	vmslg	%v18, %v14, %v21, %v1, 0
	vmslg	%v19, %v6, %v22, %v1, 0
	vst	%v22, 224(%r15), 3
	vl	%v31, 336(%r15), 3
	vmslg	%v22, %v5, %v31, %v1, 0
	vsldb	%v20, %v1, %v2, 10
	vaq	%v23, %v18, %v20
	vperm	%v13, %v2, %v23, %v17
	vsldb	%v2, %v1, %v7, 10
	vaq	%v24, %v19, %v2
	vperm	%v12, %v7, %v24, %v17
	vsldb	%v2, %v1, %v16, 10
	vaq	%v7, %v22, %v2
	vperm	%v26, %v16, %v7, %v17
	vmslg	%v2, %v14, %v30, %v1, 0
	vlr	%v19, %v30
	vlr	%v20, %v11
	vst	%v30, 592(%r15), 3
	vmslg	%v16, %v6, %v11, %v1, 0
	vl	%v15, 272(%r15), 3
	vmslg	%v22, %v5, %v15, %v1, 0
	vl	%v30, 704(%r15), 3
	vmslg	%v2, %v30, %v25, %v2, 0
	vl	%v0, 448(%r15), 3
	vpdi	%v27, %v0, %v0, 4
	vmslg	%v16, %v27, %v10, %v16, 0
	vl	%v0, 768(%r15), 3
	vpdi	%v29, %v0, %v0, 4
	vmslg	%v22, %v29, %v8, %v22, 0
	vl	%v0, 32(%r1), 3
	vmslg	%v2, %v13, %v0, %v2, 0
	vmslg	%v16, %v12, %v0, %v16, 0
	vmslg	%v0, %v26, %v0, %v22, 0
	vsldb	%v22, %v1, %v23, 10
	vaq	%v2, %v2, %v22
	vsldb	%v22, %v1, %v24, 10
	vaq	%v16, %v16, %v22
	vsldb	%v7, %v1, %v7, 10
	vaq	%v0, %v0, %v7
	vmslg	%v7, %v14, %v9, %v1, 0
	vst	%v9, 608(%r15), 3
	vmslg	%v22, %v6, %v3, %v1, 0
	vl	%v3, 176(%r15), 3
	vmslg	%v23, %v5, %v3, %v1, 0
	vlr	%v3, %v30
	vmslg	%v7, %v30, %v21, %v7, 0
	vmslg	%v22, %v27, %v4, %v22, 0
	vmslg	%v23, %v29, %v31, %v23, 0
	vl	%v24, 48(%r1), 3
	vmslg	%v7, %v13, %v24, %v7, 0
	vmslg	%v22, %v12, %v24, %v22, 0
	vmslg	%v24, %v26, %v24, %v23, 0
	vsldb	%v23, %v1, %v2, 10
	vaq	%v7, %v7, %v23
	vsldb	%v23, %v1, %v16, 10
	vaq	%v4, %v22, %v23
	vlr	%v23, %v3
	vperm	%v30, %v2, %v7, %v17
	vperm	%v11, %v16, %v4, %v17
	vsldb	%v16, %v1, %v0, 10
	vaq	%v24, %v24, %v16
	vperm	%v22, %v0, %v24, %v17
	vl	%v18, 192(%r15), 3
	vmslg	%v0, %v14, %v18, %v1, 0
	vmslg	%v16, %v6, %v28, %v1, 0
	vl	%v31, 384(%r15), 3
	vmslg	%v2, %v5, %v31, %v1, 0
	vmslg	%v0, %v3, %v19, %v0, 0
	vmslg	%v16, %v27, %v20, %v16, 0
	vmslg	%v2, %v29, %v15, %v2, 0
	vlr	%v19, %v20
	vlr	%v15, %v23
	vl	%v8, 368(%r15), 3
	vmslg	%v3, %v8, %v25, %v0, 0
	vl	%v0, 496(%r15), 3
	vpdi	%v28, %v0, %v0, 4
	vmslg	%v16, %v28, %v10, %v16, 0
	vl	%v0, 560(%r15), 3
	vpdi	%v25, %v0, %v0, 4
	vl	%v0, 288(%r15), 3
	vmslg	%v2, %v25, %v0, %v2, 0
	vl	%v0, 64(%r1), 3
	vmslg	%v3, %v13, %v0, %v3, 0
	vmslg	%v16, %v12, %v0, %v16, 0
	vmslg	%v0, %v26, %v0, %v2, 0
	vl	%v2, 32(%r1), 3
	vmslg	%v3, %v30, %v2, %v3, 0
	vmslg	%v16, %v11, %v2, %v16, 0
	vmslg	%v0, %v22, %v2, %v0, 0
	vsldb	%v2, %v1, %v7, 10
	vaq	%v2, %v3, %v2
	vsldb	%v3, %v1, %v4, 10
	vaq	%v3, %v16, %v3
	vsldb	%v4, %v1, %v24, 10
	vaq	%v0, %v0, %v4
	vl	%v4, 208(%r15), 3
	vmslg	%v4, %v14, %v4, %v1, 0
	vl	%v7, 240(%r15), 3
	vmslg	%v7, %v6, %v7, %v1, 0
	vl	%v16, 256(%r15), 3
	vmslg	%v16, %v5, %v16, %v1, 0
	vmslg	%v4, %v23, %v9, %v4, 0
	vl	%v20, 160(%r15), 3
	vmslg	%v7, %v27, %v20, %v7, 0
	vl	%v20, 176(%r15), 3
	vmslg	%v16, %v29, %v20, %v16, 0
	vmslg	%v4, %v8, %v21, %v4, 0
	vl	%v20, 224(%r15), 3
	vmslg	%v7, %v28, %v20, %v7, 0
	vl	%v20, 336(%r15), 3
	vmslg	%v16, %v25, %v20, %v16, 0
	vl	%v21, 80(%r1), 3
	vmslg	%v4, %v13, %v21, %v4, 0
	vmslg	%v7, %v12, %v21, %v7, 0
	vmslg	%v16, %v26, %v21, %v16, 0
	vl	%v21, 48(%r1), 3
	vmslg	%v4, %v30, %v21, %v4, 0
	vmslg	%v7, %v11, %v21, %v7, 0
	vmslg	%v21, %v22, %v21, %v16, 0
	vsldb	%v16, %v1, %v2, 10
	vaq	%v4, %v4, %v16
	vperm	%v16, %v2, %v4, %v17
	vsldb	%v2, %v1, %v3, 10
	vaq	%v2, %v7, %v2
	vperm	%v7, %v3, %v2, %v17
	vsldb	%v3, %v1, %v0, 10
	vaq	%v3, %v21, %v3
	vperm	%v0, %v0, %v3, %v17
	vl	%v10, 640(%r15), 3
	vmslg	%v21, %v14, %v10, %v1, 0
	vl	%v9, 624(%r15), 3
	vmslg	%v6, %v6, %v9, %v1, 0
	vl	%v23, 400(%r15), 3
	vmslg	%v5, %v5, %v23, %v1, 0
	vmslg	%v21, %v15, %v18, %v21, 0
	vl	%v18, 576(%r15), 3
	vmslg	%v6, %v27, %v18, %v6, 0
	vmslg	%v5, %v29, %v31, %v5, 0
	vl	%v24, 592(%r15), 3
	vmslg	%v21, %v8, %v24, %v21, 0
	vmslg	%v6, %v28, %v19, %v6, 0
	vl	%v19, 272(%r15), 3
	vmslg	%v5, %v25, %v19, %v5, 0
	vl	%v24, 96(%r1), 3
	vmslg	%v21, %v13, %v24, %v21, 0
	vmslg	%v6, %v12, %v24, %v6, 0
	vmslg	%v5, %v26, %v24, %v5, 0
	vlr	%v26, %v30
	vlr	%v12, %v26
	vl	%v24, 64(%r1), 3
	vmslg	%v21, %v30, %v24, %v21, 0
	vmslg	%v6, %v11, %v24, %v6, 0
	vmslg	%v5, %v22, %v24, %v5, 0
	vl	%v24, 32(%r1), 3
	vmslg	%v21, %v16, %v24, %v21, 0
	vmslg	%v6, %v7, %v24, %v6, 0
	vmslg	%v5, %v0, %v24, %v5, 0
	vsldb	%v4, %v1, %v4, 10
	vaq	%v4, %v21, %v4
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v6, %v2
	vsldb	%v3, %v1, %v3, 10
	vaq	%v6, %v5, %v3
	vl	%v14, 208(%r15), 3
	vmslg	%v3, %v15, %v14, %v1, 0
	vl	%v13, 240(%r15), 3
	vmslg	%v5, %v27, %v13, %v1, 0
	vl	%v30, 256(%r15), 3
	vmslg	%v21, %v29, %v30, %v1, 0
	vl	%v19, 608(%r15), 3
	vmslg	%v3, %v8, %v19, %v3, 0
	vl	%v19, 160(%r15), 3
	vmslg	%v5, %v28, %v19, %v5, 0
	vl	%v19, 176(%r15), 3
	vmslg	%v21, %v25, %v19, %v21, 0
	vl	%v24, 80(%r1), 3
	vmslg	%v3, %v26, %v24, %v3, 0
	vmslg	%v5, %v11, %v24, %v5, 0
	vmslg	%v21, %v22, %v24, %v21, 0
	vl	%v24, 48(%r1), 3
	vmslg	%v3, %v16, %v24, %v3, 0
	vmslg	%v5, %v7, %v24, %v5, 0
	vmslg	%v21, %v0, %v24, %v21, 0
	vsldb	%v24, %v1, %v4, 10
	vaq	%v24, %v3, %v24
	vperm	%v3, %v4, %v24, %v17
	vsldb	%v4, %v1, %v2, 10
	vaq	%v26, %v5, %v4
	vperm	%v5, %v2, %v26, %v17
	vsldb	%v2, %v1, %v6, 10
	vaq	%v2, %v21, %v2
	vperm	%v4, %v6, %v2, %v17
	vmslg	%v6, %v15, %v10, %v1, 0
	vmslg	%v20, %v27, %v9, %v1, 0
	vlr	%v27, %v23
	vmslg	%v19, %v29, %v23, %v1, 0
	vsg	%v3, %v3, %v5
	vl	%v21, 192(%r15), 3
	vmslg	%v6, %v8, %v21, %v6, 0
	vmslg	%v20, %v28, %v18, %v20, 0
	vmslg	%v19, %v25, %v31, %v19, 0
	vl	%v21, 96(%r1), 3
	vmslg	%v6, %v12, %v21, %v6, 0
	vmslg	%v20, %v11, %v21, %v20, 0
	vmslg	%v19, %v22, %v21, %v19, 0
	vl	%v21, 64(%r1), 3
	vmslg	%v6, %v16, %v21, %v6, 0
	vmslg	%v20, %v7, %v21, %v20, 0
	vmslg	%v19, %v0, %v21, %v19, 0
	vsldb	%v21, %v1, %v24, 10
	vaq	%v6, %v6, %v21
	vsldb	%v21, %v1, %v26, 10
	vaq	%v20, %v20, %v21
	vsldb	%v2, %v1, %v2, 10
	vaq	%v2, %v19, %v2
	vmslg	%v19, %v8, %v14, %v1, 0
	vmslg	%v21, %v28, %v13, %v1, 0
	vmslg	%v22, %v25, %v30, %v1, 0
	vl	%v23, 80(%r1), 3
	vmslg	%v19, %v16, %v23, %v19, 0
	vmslg	%v21, %v7, %v23, %v21, 0
	vmslg	%v22, %v0, %v23, %v22, 0
	vsldb	%v23, %v1, %v6, 10
	vaq	%v19, %v19, %v23
	vsldb	%v23, %v1, %v20, 10
	vaq	%v21, %v21, %v23
	vsldb	%v23, %v1, %v2, 10
	vaq	%v22, %v22, %v23
	vmslg	%v23, %v8, %v10, %v1, 0
	vmslg	%v24, %v28, %v9, %v1, 0
	vmslg	%v18, %v25, %v27, %v1, 0
	vl	%v25, 96(%r1), 3
	vperm	%v6, %v6, %v19, %v17
	vperm	%v20, %v20, %v21, %v17
	vperm	%v2, %v2, %v22, %v17
	vmslg	%v16, %v16, %v25, %v23, 0
	vmslg	%v7, %v7, %v25, %v24, 0
	vmslg	%v0, %v0, %v25, %v18, 0
	vsldb	%v18, %v1, %v19, 10
	vaq	%v16, %v16, %v18
	vsldb	%v18, %v1, %v21, 10
	vaq	%v7, %v7, %v18
	vsldb	%v18, %v1, %v22, 10
	vaq	%v0, %v0, %v18
	vsldb	%v18, %v1, %v16, 10
	vperm	%v16, %v16, %v18, %v17
	vsldb	%v18, %v1, %v7, 10
	vperm	%v7, %v7, %v18, %v17
	vsldb	%v1, %v1, %v0, 10
	vperm	%v1, %v0, %v1, %v17
	larl	%r1, .Lpqz_0_2_0_p256_CPI0_5
	vsg	%v7, %v16, %v7
	vsg	%v6, %v6, %v20
	vl	%v17, 752(%r15), 3
	vl	%v18, 160(%r15), 3
	vag	%v17, %v17, %v18
	vl	%v18, 320(%r15), 3
	vl	%v19, 224(%r15), 3
	vag	%v18, %v18, %v19
	vl	%v26, 656(%r15), 3
	vsg	%v18, %v26, %v18
	vl	%v19, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI0_6
	vag	%v18, %v18, %v19
	vl	%v27, 672(%r15), 3
	vsg	%v17, %v27, %v17
	vl	%v0, 736(%r15), 3
	vag	%v0, %v0, %v13
	vl	%v19, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI0_7
	vag	%v17, %v17, %v19
	vl	%v16, 720(%r15), 3
	vag	%v7, %v7, %v16
	vl	%v28, 688(%r15), 3
	vsg	%v0, %v28, %v0
	vl	%v19, 0(%r1), 3
	vag	%v0, %v0, %v19
	lgr	%r1, %r2
	vl	%v16, 304(%r15), 3
	vag	%v6, %v6, %v16
	vl	%v5, 352(%r15), 3
	vag	%v3, %v3, %v5
	vl	%v5, 48(%r3), 3
	vl	%v24, 528(%r15), 3
	vsel	%v3, %v5, %v3, %v24
	vl	%v5, 64(%r3), 3
	vsel	%v5, %v5, %v6, %v24
	vl	%v6, 80(%r3), 3
	vsel	%v6, %v6, %v7, %v24
	vl	%v7, 32(%r3), 3
	vsel	%v0, %v7, %v0, %v24
	vl	%v16, 16(%r3), 3
	vl	%v19, 0(%r3), 3
	vl	%v20, 128(%r3), 3
	vl	%v21, 112(%r3), 3
	vl	%v22, 96(%r3), 3
	vl	%v23, 48(%r1), 3
	vl	%v25, 512(%r15), 3
	vsel	%v3, %v23, %v3, %v25
	vl	%v23, 64(%r1), 3
	vsel	%v5, %v23, %v5, %v25
	vl	%v23, 80(%r1), 3
	vsel	%v6, %v23, %v6, %v25
	vl	%v7, 32(%r1), 3
	vsel	%v0, %v7, %v0, %v25
	vsel	%v7, %v16, %v17, %v24
	vl	%v16, 16(%r1), 3
	vsel	%v7, %v16, %v7, %v25
	vsel	%v16, %v19, %v18, %v24
	vl	%v17, 0(%r1), 3
	vsel	%v16, %v17, %v16, %v25
	vl	%v17, 128(%r1), 3
	vl	%v18, 112(%r1), 3
	vl	%v19, 96(%r1), 3
	vst	%v7, 16(%r2), 3
	vl	%v7, 544(%r15), 3
	vst	%v6, 80(%r2), 3
	vgbm	%v6, 16191
	vst	%v0, 32(%r2), 3
	vsel	%v0, %v20, %v1, %v24
	vsel	%v1, %v21, %v2, %v24
	vsel	%v1, %v18, %v1, %v25
	vsel	%v2, %v22, %v4, %v24
	vsel	%v2, %v19, %v2, %v25
	vgbm	%v4, 0
	vsel	%v0, %v17, %v0, %v25
	vst	%v2, 96(%r2), 3
	vx	%v2, %v28, %v7
	vst	%v1, 112(%r2), 3
	vx	%v1, %v26, %v6
	vo	%v1, %v1, %v2
	vo	%v1, %v1, %v27
	vpdi	%v2, %v1, %v1, 4
	vo	%v1, %v2, %v1
	vo	%v2, %v27, %v26
	vo	%v2, %v2, %v28
	vceqg	%v1, %v1, %v4
	vst	%v3, 48(%r2), 3
	vpdi	%v3, %v2, %v2, 4
	vo	%v2, %v3, %v2
	vceqg	%v2, %v2, %v4
	vo	%v1, %v2, %v1
	vlgvg	%r0, %v1, 0
	vst	%v16, 0(%r2), 3
	vl	%v4, 480(%r15), 3
	vx	%v2, %v4, %v6
	vl	%v16, 416(%r15), 3
	vx	%v3, %v16, %v7
	vo	%v2, %v2, %v3
	vl	%v6, 464(%r15), 3
	vo	%v2, %v2, %v6
	vpdi	%v3, %v2, %v2, 4
	vo	%v2, %v3, %v2
	vo	%v3, %v6, %v4
	vo	%v3, %v3, %v16
	vpdi	%v4, %v3, %v3, 4
	vo	%v3, %v4, %v3
	vst	%v5, 64(%r2), 3
	vgbm	%v5, 0
	vceqg	%v2, %v2, %v5
	vceqg	%v3, %v3, %v5
	vo	%v2, %v3, %v2
	vst	%v0, 128(%r2), 3
	vo	%v0, %v25, %v24
	vlgvg	%r1, %v0, 0
	vlgvg	%r2, %v2, 0
	ngr	%r1, %r0
	xgr	%r1, %r0
	ngr	%r2, %r1
	ld	%f8, 856(%r15)
	ld	%f9, 848(%r15)
	ld	%f10, 840(%r15)
	ld	%f11, 832(%r15)
	ld	%f12, 824(%r15)
	ld	%f13, 816(%r15)
	ld	%f14, 808(%r15)
	ld	%f15, 800(%r15)
	aghi	%r15, 864
	br	%r14
.Lpqz_0_2_0_p256_func_end0:
	.size	pqz_0_2_0_p256_add, .Lpqz_0_2_0_p256_func_end0-pqz_0_2_0_p256_add
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI1_0:
	.byte	0
	.byte	0
	.byte	10
	.byte	11
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	0
	.byte	0
	.byte	26
	.byte	27
	.byte	28
	.byte	29
	.byte	30
	.byte	31
.Lpqz_0_2_0_p256_CPI1_1:
	.quad	6192449487634273
	.quad	6192449487634410
.Lpqz_0_2_0_p256_CPI1_2:
	.quad	5910974510923913
	.quad	5910974510923755
.Lpqz_0_2_0_p256_CPI1_3:
	.quad	6191766587834506
	.quad	10420202
.Lpqz_0_2_0_p256_CPI1_4:
	.quad	11821949021847233
	.quad	11821949021847510
.Lpqz_0_2_0_p256_CPI1_5:
	.quad	11540474045137173
	.quad	11540474045136855
.Lpqz_0_2_0_p256_CPI1_6:
	.quad	11820578927280406
	.quad	20905942
.Lpqz_0_2_0_p256_CPI1_7:
	.byte	0
	.byte	0
	.byte	255
	.byte	255
	.byte	0
	.byte	0
	.byte	0
	.byte	1
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	255
	.byte	255
.Lpqz_0_2_0_p256_CPI1_8:
	.quad	844424930131961
	.quad	844424930131965
.Lpqz_0_2_0_p256_CPI1_9:
	.quad	562949953421316
	.quad	562949953421310
.Lpqz_0_2_0_p256_CPI1_10:
	.quad	844394865360901
	.quad	458749
.Lpqz_0_2_0_p256_CPI1_11:
	.quad	1407374883553257
	.quad	1407374883553275
.Lpqz_0_2_0_p256_CPI1_12:
	.quad	1125899906842642
	.quad	1125899906842620
.Lpqz_0_2_0_p256_CPI1_13:
	.quad	1407276099305491
	.quad	1507323
	.section	.text.pqz_0_2_0_p256_add_affine,"ax",@progbits
	.globl	pqz_0_2_0_p256_add_affine
	.hidden	pqz_0_2_0_p256_add_affine
	.p2align	4
	.type	pqz_0_2_0_p256_add_affine,@function
pqz_0_2_0_p256_add_affine:
	.cfi_startproc
	aghi	%r15, -880
	.cfi_def_cfa_offset 1040
	std	%f8, 872(%r15)
	std	%f9, 864(%r15)
	std	%f10, 856(%r15)
	std	%f11, 848(%r15)
	std	%f12, 840(%r15)
	std	%f13, 832(%r15)
	std	%f14, 824(%r15)
	std	%f15, 816(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	.cfi_offset %f11, -192
	.cfi_offset %f12, -200
	.cfi_offset %f13, -208
	.cfi_offset %f14, -216
	.cfi_offset %f15, -224
	mvc	176(16,%r15), 0(%r2)
	mvc	192(16,%r15), 16(%r2)
	mvc	160(16,%r15), 32(%r2)
	vgbm	%v2, 255
	larl	%r1, .Lpqz_0_2_0_p256_CPI1_0
	vgbm	%v1, 0
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vgbm	%v12, 0
	vl	%v26, 96(%r2), 3
	vpdi	%v10, %v26, %v26, 4
	vlr	%v15, %v10
	vpdi	%v29, %v1, %v26, 4
	vl	%v0, 112(%r2), 3
	vpdi	%v14, %v0, %v0, 4
	vpdi	%v21, %v26, %v0, 4
	vn	%v11, %v14, %v2
	vl	%v3, 128(%r2), 3
	vpdi	%v13, %v3, %v3, 4
	vpdi	%v19, %v0, %v3, 4
	vpdi	%v6, %v3, %v1, 4
	vl	%v4, 48(%r2), 3
	vl	%v5, 64(%r2), 3
	vl	%v24, 80(%r2), 3
	vl	%v18, 48(%r3), 3
	vpdi	%v25, %v18, %v18, 4
	vl	%v20, 64(%r3), 3
	vpdi	%v20, %v20, %v20, 4
	vl	%v22, 80(%r3), 3
	vpdi	%v18, %v22, %v22, 4
	vn	%v22, %v10, %v2
	vl	%v7, 0(%r3), 3
	vl	%v16, 16(%r3), 3
	vpdi	%v16, %v16, %v16, 4
	vl	%v17, 32(%r3), 3
	vst	%v4, 208(%r15), 3
	vst	%v5, 704(%r15), 3
	vst	%v24, 688(%r15), 3
	vmslg	%v23, %v22, %v29, %v1, 0
	vmslg	%v28, %v25, %v29, %v1, 0
	vmslg	%v22, %v22, %v26, %v1, 4
	vmslg	%v30, %v25, %v26, %v1, 0
	vsldb	%v27, %v1, %v23, 10
	vaq	%v22, %v22, %v27
	vl	%v8, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vperm	%v27, %v23, %v22, %v8
	vsldb	%v23, %v1, %v28, 10
	vaq	%v23, %v30, %v23
	vperm	%v28, %v28, %v23, %v8
	vmslg	%v30, %v10, %v21, %v1, 4
	vmslg	%v31, %v25, %v21, %v1, 0
	vmslg	%v31, %v20, %v29, %v31, 0
	vl	%v9, 32(%r4), 3
	vmslg	%v30, %v27, %v9, %v30, 0
	vmslg	%v31, %v28, %v9, %v31, 0
	vsldb	%v22, %v1, %v22, 10
	vaq	%v22, %v30, %v22
	vsldb	%v23, %v1, %v23, 10
	vaq	%v23, %v31, %v23
	vmslg	%v30, %v10, %v0, %v1, 12
	vmslg	%v31, %v25, %v0, %v1, 0
	vmslg	%v31, %v20, %v26, %v31, 0
	vl	%v9, 48(%r4), 3
	vmslg	%v30, %v27, %v9, %v30, 0
	vmslg	%v31, %v28, %v9, %v31, 0
	vsldb	%v9, %v1, %v22, 10
	vaq	%v30, %v30, %v9
	vsldb	%v9, %v1, %v23, 10
	vaq	%v31, %v31, %v9
	vmslg	%v9, %v10, %v19, %v1, 12
	vmslg	%v10, %v25, %v19, %v1, 0
	vmslg	%v9, %v11, %v21, %v9, 0
	vmslg	%v10, %v20, %v21, %v10, 0
	vmslg	%v29, %v18, %v29, %v10, 0
	vl	%v10, 64(%r4), 3
	vperm	%v22, %v22, %v30, %v8
	vperm	%v23, %v23, %v31, %v8
	vmslg	%v9, %v27, %v10, %v9, 0
	vmslg	%v29, %v28, %v10, %v29, 0
	vl	%v10, 32(%r4), 3
	vmslg	%v9, %v22, %v10, %v9, 0
	vmslg	%v29, %v23, %v10, %v29, 0
	vsldb	%v30, %v1, %v30, 10
	vaq	%v30, %v9, %v30
	vsldb	%v31, %v1, %v31, 10
	vaq	%v29, %v29, %v31
	vst	%v15, 336(%r15), 3
	vmslg	%v31, %v15, %v3, %v1, 12
	vmslg	%v9, %v25, %v3, %v1, 0
	vmslg	%v31, %v11, %v0, %v31, 4
	vmslg	%v9, %v20, %v0, %v9, 0
	vmslg	%v26, %v18, %v26, %v9, 0
	vl	%v9, 80(%r4), 3
	vmslg	%v31, %v27, %v9, %v31, 0
	vmslg	%v26, %v28, %v9, %v26, 0
	vl	%v9, 48(%r4), 3
	vmslg	%v31, %v22, %v9, %v31, 0
	vmslg	%v9, %v23, %v9, %v26, 0
	vsldb	%v26, %v1, %v30, 10
	vaq	%v31, %v31, %v26
	vperm	%v26, %v30, %v31, %v8
	vsldb	%v30, %v1, %v29, 10
	vaq	%v30, %v9, %v30
	vperm	%v29, %v29, %v30, %v8
	vmslg	%v9, %v15, %v6, %v1, 12
	vmslg	%v25, %v25, %v6, %v1, 0
	vmslg	%v9, %v14, %v19, %v9, 4
	vmslg	%v25, %v20, %v19, %v25, 0
	vmslg	%v21, %v18, %v21, %v25, 0
	vl	%v25, 96(%r4), 3
	vmslg	%v27, %v27, %v25, %v9, 0
	vmslg	%v21, %v28, %v25, %v21, 0
	vl	%v25, 64(%r4), 3
	vmslg	%v27, %v22, %v25, %v27, 0
	vmslg	%v21, %v23, %v25, %v21, 0
	vl	%v25, 32(%r4), 3
	vmslg	%v27, %v26, %v25, %v27, 0
	vmslg	%v21, %v29, %v25, %v21, 0
	vsldb	%v25, %v1, %v31, 10
	vaq	%v25, %v27, %v25
	vsldb	%v27, %v1, %v30, 10
	vaq	%v21, %v21, %v27
	vst	%v14, 768(%r15), 3
	vmslg	%v27, %v14, %v3, %v1, 12
	vmslg	%v28, %v20, %v3, %v1, 0
	vmslg	%v0, %v18, %v0, %v28, 0
	vl	%v28, 80(%r4), 3
	vmslg	%v27, %v22, %v28, %v27, 0
	vmslg	%v0, %v23, %v28, %v0, 0
	vl	%v28, 48(%r4), 3
	vmslg	%v27, %v26, %v28, %v27, 0
	vmslg	%v28, %v29, %v28, %v0, 0
	vsldb	%v0, %v1, %v25, 10
	vaq	%v30, %v27, %v0
	vperm	%v0, %v25, %v30, %v8
	vsldb	%v25, %v1, %v21, 10
	vaq	%v25, %v28, %v25
	vperm	%v27, %v21, %v25, %v8
	vmslg	%v21, %v14, %v6, %v1, 12
	vmslg	%v20, %v20, %v6, %v1, 0
	vn	%v28, %v13, %v2
	vst	%v13, 800(%r15), 3
	vmslg	%v21, %v28, %v19, %v21, 0
	vmslg	%v19, %v18, %v19, %v20, 0
	vl	%v20, 96(%r4), 3
	vmslg	%v21, %v22, %v20, %v21, 0
	vmslg	%v19, %v23, %v20, %v19, 0
	vl	%v20, 64(%r4), 3
	vmslg	%v21, %v26, %v20, %v21, 0
	vmslg	%v19, %v29, %v20, %v19, 0
	vsldb	%v20, %v1, %v30, 10
	vaq	%v20, %v21, %v20
	vsldb	%v21, %v1, %v25, 10
	vaq	%v19, %v19, %v21
	vmslg	%v21, %v28, %v3, %v1, 4
	vmslg	%v3, %v18, %v3, %v1, 0
	vpdi	%v25, %v7, %v7, 4
	vpdi	%v7, %v17, %v17, 4
	vl	%v22, 80(%r4), 3
	vmslg	%v21, %v26, %v22, %v21, 0
	vmslg	%v22, %v29, %v22, %v3, 0
	vsldb	%v3, %v1, %v20, 10
	vaq	%v21, %v21, %v3
	vperm	%v3, %v20, %v21, %v8
	vsldb	%v20, %v1, %v19, 10
	vaq	%v20, %v22, %v20
	vperm	%v22, %v19, %v20, %v8
	vmslg	%v19, %v13, %v6, %v1, 4
	vmslg	%v6, %v18, %v6, %v1, 0
	vl	%v18, 96(%r4), 3
	vmslg	%v19, %v26, %v18, %v19, 0
	vmslg	%v6, %v29, %v18, %v6, 0
	vsldb	%v18, %v1, %v21, 10
	vaq	%v18, %v19, %v18
	vsldb	%v19, %v1, %v20, 10
	vaq	%v19, %v6, %v19
	vsldb	%v6, %v1, %v18, 10
	vperm	%v6, %v18, %v6, %v8
	vsldb	%v18, %v1, %v19, 10
	vperm	%v20, %v19, %v18, %v8
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vpdi	%v29, %v1, %v0, 4
	vpdi	%v21, %v0, %v3, 4
	vpdi	%v19, %v3, %v6, 4
	vpdi	%v18, %v6, %v1, 4
	vmslg	%v17, %v25, %v29, %v1, 0
	vpdi	%v26, %v27, %v27, 4
	vmslg	%v23, %v26, %v29, %v1, 0
	vmslg	%v27, %v25, %v0, %v1, 0
	vmslg	%v28, %v26, %v0, %v1, 0
	vsldb	%v30, %v1, %v17, 10
	vaq	%v30, %v27, %v30
	vperm	%v27, %v17, %v30, %v8
	vsldb	%v17, %v1, %v23, 10
	vaq	%v31, %v28, %v17
	vperm	%v28, %v23, %v31, %v8
	vmslg	%v17, %v25, %v21, %v1, 0
	vmslg	%v23, %v26, %v21, %v1, 0
	vmslg	%v9, %v16, %v29, %v17, 0
	vpdi	%v17, %v22, %v22, 4
	vmslg	%v22, %v17, %v29, %v23, 0
	vpdi	%v20, %v20, %v20, 4
	vl	%v23, 32(%r4), 3
	vmslg	%v9, %v27, %v23, %v9, 0
	vmslg	%v22, %v28, %v23, %v22, 0
	vsldb	%v23, %v1, %v30, 10
	vaq	%v23, %v9, %v23
	vsldb	%v30, %v1, %v31, 10
	vaq	%v30, %v22, %v30
	vmslg	%v22, %v25, %v3, %v1, 0
	vmslg	%v31, %v26, %v3, %v1, 0
	vmslg	%v22, %v16, %v0, %v22, 0
	vmslg	%v31, %v17, %v0, %v31, 0
	vl	%v9, 48(%r4), 3
	vmslg	%v22, %v27, %v9, %v22, 0
	vmslg	%v31, %v28, %v9, %v31, 0
	vsldb	%v9, %v1, %v23, 10
	vaq	%v9, %v22, %v9
	vperm	%v22, %v23, %v9, %v8
	vsldb	%v23, %v1, %v30, 10
	vaq	%v31, %v31, %v23
	vperm	%v23, %v30, %v31, %v8
	vmslg	%v30, %v25, %v19, %v1, 0
	vmslg	%v10, %v26, %v19, %v1, 0
	vmslg	%v30, %v16, %v21, %v30, 0
	vmslg	%v10, %v17, %v21, %v10, 0
	vmslg	%v30, %v7, %v29, %v30, 0
	vmslg	%v29, %v20, %v29, %v10, 0
	vl	%v10, 64(%r4), 3
	vmslg	%v30, %v27, %v10, %v30, 0
	vmslg	%v29, %v28, %v10, %v29, 0
	vl	%v10, 32(%r4), 3
	vmslg	%v30, %v22, %v10, %v30, 0
	vmslg	%v29, %v23, %v10, %v29, 0
	vsldb	%v9, %v1, %v9, 10
	vaq	%v30, %v30, %v9
	vsldb	%v31, %v1, %v31, 10
	vaq	%v31, %v29, %v31
	vmslg	%v29, %v25, %v6, %v1, 0
	vmslg	%v9, %v26, %v6, %v1, 0
	vmslg	%v29, %v16, %v3, %v29, 0
	vmslg	%v9, %v17, %v3, %v9, 0
	vmslg	%v29, %v7, %v0, %v29, 0
	vmslg	%v9, %v20, %v0, %v9, 0
	vl	%v10, 80(%r4), 3
	vmslg	%v29, %v27, %v10, %v29, 0
	vmslg	%v9, %v28, %v10, %v9, 0
	vl	%v10, 48(%r4), 3
	vmslg	%v29, %v22, %v10, %v29, 0
	vmslg	%v9, %v23, %v10, %v9, 0
	vsldb	%v10, %v1, %v30, 10
	vaq	%v10, %v29, %v10
	vperm	%v29, %v30, %v10, %v8
	vsldb	%v30, %v1, %v31, 10
	vaq	%v9, %v9, %v30
	vperm	%v30, %v31, %v9, %v8
	vmslg	%v25, %v25, %v18, %v1, 0
	vmslg	%v26, %v26, %v18, %v1, 0
	vmslg	%v25, %v16, %v19, %v25, 0
	vmslg	%v26, %v17, %v19, %v26, 0
	vmslg	%v25, %v7, %v21, %v25, 0
	vmslg	%v21, %v20, %v21, %v26, 0
	vl	%v26, 96(%r4), 3
	vmslg	%v25, %v27, %v26, %v25, 0
	vmslg	%v21, %v28, %v26, %v21, 0
	vl	%v26, 64(%r4), 3
	vmslg	%v25, %v22, %v26, %v25, 0
	vmslg	%v21, %v23, %v26, %v21, 0
	vl	%v26, 32(%r4), 3
	vmslg	%v25, %v29, %v26, %v25, 0
	vmslg	%v21, %v30, %v26, %v21, 0
	vsldb	%v26, %v1, %v10, 10
	vaq	%v25, %v25, %v26
	vsldb	%v26, %v1, %v9, 10
	vaq	%v21, %v21, %v26
	vmslg	%v26, %v16, %v6, %v1, 0
	vmslg	%v27, %v17, %v6, %v1, 0
	vmslg	%v26, %v7, %v3, %v26, 0
	vmslg	%v27, %v20, %v3, %v27, 0
	vl	%v28, 80(%r4), 3
	vmslg	%v26, %v22, %v28, %v26, 0
	vmslg	%v27, %v23, %v28, %v27, 0
	vl	%v28, 48(%r4), 3
	vmslg	%v26, %v29, %v28, %v26, 0
	vmslg	%v27, %v30, %v28, %v27, 0
	vsldb	%v28, %v1, %v25, 10
	vaq	%v26, %v26, %v28
	vsldb	%v28, %v1, %v21, 10
	vaq	%v27, %v27, %v28
	vmslg	%v16, %v16, %v18, %v1, 0
	vmslg	%v17, %v17, %v18, %v1, 0
	vmslg	%v16, %v7, %v19, %v16, 0
	vmslg	%v17, %v20, %v19, %v17, 0
	vl	%v19, 96(%r4), 3
	vmslg	%v16, %v22, %v19, %v16, 0
	vmslg	%v17, %v23, %v19, %v17, 0
	vperm	%v25, %v25, %v26, %v8
	vperm	%v21, %v21, %v27, %v8
	vl	%v19, 64(%r4), 3
	vmslg	%v16, %v29, %v19, %v16, 0
	vmslg	%v17, %v30, %v19, %v17, 0
	vsldb	%v19, %v1, %v26, 10
	vaq	%v16, %v16, %v19
	vsldb	%v19, %v1, %v27, 10
	vaq	%v17, %v17, %v19
	vmslg	%v19, %v7, %v6, %v1, 0
	vmslg	%v22, %v20, %v6, %v1, 0
	vl	%v23, 80(%r4), 3
	vmslg	%v19, %v29, %v23, %v19, 0
	vmslg	%v22, %v30, %v23, %v22, 0
	vsldb	%v23, %v1, %v16, 10
	vaq	%v19, %v19, %v23
	vsldb	%v23, %v1, %v17, 10
	vaq	%v22, %v22, %v23
	vmslg	%v7, %v7, %v18, %v1, 0
	vmslg	%v18, %v20, %v18, %v1, 0
	vl	%v20, 96(%r4), 3
	vperm	%v16, %v16, %v19, %v8
	vmslg	%v7, %v29, %v20, %v7, 0
	vmslg	%v18, %v30, %v20, %v18, 0
	vsldb	%v19, %v1, %v19, 10
	vaq	%v7, %v7, %v19
	vsldb	%v19, %v1, %v22, 10
	vaq	%v18, %v18, %v19
	vsldb	%v19, %v1, %v7, 10
	vperm	%v7, %v7, %v19, %v8
	vsldb	%v19, %v1, %v18, 10
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_1
	vperm	%v20, %v18, %v19, %v8
	vperm	%v17, %v17, %v22, %v8
	vl	%v30, 176(%r15), 3
	vsg	%v18, %v25, %v30
	vl	%v19, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_2
	vag	%v29, %v18, %v19
	vl	%v9, 192(%r15), 3
	vsg	%v16, %v16, %v9
	vl	%v18, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_3
	vag	%v28, %v16, %v18
	vpdi	%v31, %v29, %v28, 4
	vlr	%v13, %v28
	vl	%v10, 160(%r15), 3
	vsg	%v7, %v7, %v10
	vl	%v16, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_4
	vag	%v25, %v7, %v16
	vsg	%v7, %v21, %v4
	vgbm	%v4, 16191
	vpdi	%v11, %v28, %v25, 4
	vl	%v16, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_5
	vag	%v19, %v7, %v16
	vsg	%v7, %v17, %v5
	vpdi	%v14, %v19, %v19, 4
	vl	%v16, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_6
	vag	%v18, %v7, %v16
	vsg	%v7, %v20, %v24
	vpdi	%v20, %v1, %v19, 4
	vpdi	%v21, %v19, %v18, 4
	vl	%v16, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_7
	vag	%v7, %v7, %v16
	vo	%v16, %v3, %v0
	vo	%v16, %v16, %v6
	vl	%v5, 0(%r4), 3
	vl	%v22, 96(%r3), 3
	vx	%v0, %v0, %v4
	vx	%v6, %v6, %v5
	vl	%v23, 112(%r3), 3
	vl	%v26, 128(%r3), 3
	vo	%v0, %v0, %v6
	vo	%v0, %v0, %v3
	vst	%v5, 784(%r15), 3
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vpdi	%v17, %v16, %v16, 4
	vpdi	%v3, %v0, %v0, 4
	vo	%v16, %v17, %v16
	vceqg	%v16, %v16, %v12
	vo	%v0, %v3, %v0
	vceqg	%v0, %v0, %v12
	vo	%v0, %v0, %v16
	vst	%v0, 752(%r15), 3
	vo	%v0, %v23, %v22
	vo	%v0, %v0, %v26
	vpdi	%v3, %v0, %v0, 4
	vo	%v0, %v3, %v0
	vx	%v3, %v22, %v4
	vx	%v6, %v26, %v5
	vlr	%v5, %v25
	vo	%v3, %v3, %v6
	vo	%v3, %v3, %v23
	vpdi	%v6, %v3, %v3, 4
	vceqg	%v0, %v0, %v12
	vo	%v3, %v6, %v3
	vceqg	%v3, %v3, %v12
	vo	%v0, %v3, %v0
	vst	%v0, 736(%r15), 3
	vst	%v29, 320(%r15), 3
	vpdi	%v23, %v1, %v29, 4
	vst	%v23, 656(%r15), 3
	vpdi	%v6, %v29, %v29, 4
	vpdi	%v0, %v28, %v28, 4
	vpdi	%v12, %v18, %v18, 4
	vpdi	%v4, %v25, %v1, 4
	vpdi	%v3, %v25, %v25, 4
	vpdi	%v17, %v18, %v7, 4
	vpdi	%v16, %v7, %v1, 4
	vpdi	%v24, %v7, %v7, 4
	vn	%v22, %v6, %v2
	vmslg	%v23, %v22, %v23, %v1, 0
	vn	%v25, %v14, %v2
	vmslg	%v20, %v25, %v20, %v1, 0
	vmslg	%v22, %v22, %v29, %v1, 4
	vmslg	%v19, %v25, %v19, %v1, 4
	vsldb	%v25, %v1, %v23, 10
	vaq	%v25, %v22, %v25
	vperm	%v22, %v23, %v25, %v8
	vsldb	%v23, %v1, %v20, 10
	vaq	%v19, %v19, %v23
	vperm	%v23, %v20, %v19, %v8
	vmslg	%v20, %v6, %v31, %v1, 4
	vst	%v31, 288(%r15), 3
	vmslg	%v26, %v14, %v21, %v1, 4
	vl	%v27, 32(%r4), 3
	vmslg	%v20, %v22, %v27, %v20, 0
	vmslg	%v26, %v23, %v27, %v26, 0
	vsldb	%v25, %v1, %v25, 10
	vaq	%v20, %v20, %v25
	vsldb	%v19, %v1, %v19, 10
	vaq	%v25, %v26, %v19
	vmslg	%v19, %v6, %v28, %v1, 12
	vst	%v28, 304(%r15), 3
	vmslg	%v26, %v14, %v18, %v1, 12
	vl	%v27, 48(%r4), 3
	vmslg	%v19, %v22, %v27, %v19, 0
	vmslg	%v26, %v23, %v27, %v26, 0
	vsldb	%v27, %v1, %v20, 10
	vaq	%v27, %v19, %v27
	vperm	%v19, %v20, %v27, %v8
	vsldb	%v20, %v1, %v25, 10
	vaq	%v26, %v26, %v20
	vperm	%v20, %v25, %v26, %v8
	vmslg	%v25, %v6, %v11, %v1, 12
	vmslg	%v28, %v14, %v17, %v1, 12
	vn	%v29, %v0, %v2
	vmslg	%v25, %v29, %v31, %v25, 0
	vn	%v31, %v12, %v2
	vmslg	%v21, %v31, %v21, %v28, 0
	vl	%v28, 64(%r4), 3
	vmslg	%v25, %v22, %v28, %v25, 0
	vmslg	%v21, %v23, %v28, %v21, 0
	vl	%v28, 32(%r4), 3
	vmslg	%v25, %v19, %v28, %v25, 0
	vmslg	%v21, %v20, %v28, %v21, 0
	vsldb	%v27, %v1, %v27, 10
	vaq	%v25, %v25, %v27
	vsldb	%v26, %v1, %v26, 10
	vaq	%v21, %v21, %v26
	vmslg	%v26, %v6, %v5, %v1, 12
	vmslg	%v27, %v14, %v7, %v1, 12
	vmslg	%v26, %v29, %v13, %v26, 4
	vmslg	%v18, %v31, %v18, %v27, 4
	vl	%v27, 80(%r4), 3
	vmslg	%v26, %v22, %v27, %v26, 0
	vmslg	%v18, %v23, %v27, %v18, 0
	vl	%v27, 48(%r4), 3
	vmslg	%v26, %v19, %v27, %v26, 0
	vmslg	%v27, %v20, %v27, %v18, 0
	vsldb	%v18, %v1, %v25, 10
	vaq	%v26, %v26, %v18
	vperm	%v18, %v25, %v26, %v8
	vsldb	%v25, %v1, %v21, 10
	vaq	%v25, %v27, %v25
	vmslg	%v27, %v6, %v4, %v1, 12
	vmslg	%v28, %v14, %v16, %v1, 12
	vst	%v11, 224(%r15), 3
	vmslg	%v27, %v0, %v11, %v27, 4
	vmslg	%v28, %v12, %v17, %v28, 4
	vl	%v29, 96(%r4), 3
	vmslg	%v22, %v22, %v29, %v27, 0
	vmslg	%v23, %v23, %v29, %v28, 0
	vl	%v27, 64(%r4), 3
	vmslg	%v22, %v19, %v27, %v22, 0
	vmslg	%v23, %v20, %v27, %v23, 0
	vl	%v27, 32(%r4), 3
	vmslg	%v22, %v18, %v27, %v22, 0
	vperm	%v21, %v21, %v25, %v8
	vmslg	%v23, %v21, %v27, %v23, 0
	vsldb	%v26, %v1, %v26, 10
	vaq	%v22, %v22, %v26
	vsldb	%v25, %v1, %v25, 10
	vaq	%v23, %v23, %v25
	vst	%v5, 624(%r15), 3
	vmslg	%v25, %v0, %v5, %v1, 12
	vmslg	%v26, %v12, %v7, %v1, 12
	vl	%v27, 80(%r4), 3
	vmslg	%v25, %v19, %v27, %v25, 0
	vmslg	%v26, %v20, %v27, %v26, 0
	vl	%v27, 48(%r4), 3
	vmslg	%v25, %v18, %v27, %v25, 0
	vmslg	%v26, %v21, %v27, %v26, 0
	vsldb	%v27, %v1, %v22, 10
	vaq	%v25, %v25, %v27
	vn	%v27, %v3, %v2
	vperm	%v29, %v22, %v25, %v8
	vsldb	%v22, %v1, %v23, 10
	vaq	%v22, %v26, %v22
	vst	%v4, 272(%r15), 3
	vperm	%v31, %v23, %v22, %v8
	vst	%v31, 496(%r15), 3
	vmslg	%v23, %v0, %v4, %v1, 12
	vmslg	%v26, %v12, %v16, %v1, 12
	vmslg	%v23, %v27, %v11, %v23, 0
	vst	%v24, 608(%r15), 3
	vn	%v28, %v24, %v2
	vmslg	%v17, %v28, %v17, %v26, 0
	vl	%v26, 96(%r4), 3
	vmslg	%v19, %v19, %v26, %v23, 0
	vmslg	%v17, %v20, %v26, %v17, 0
	vl	%v20, 64(%r4), 3
	vmslg	%v19, %v18, %v20, %v19, 0
	vmslg	%v17, %v21, %v20, %v17, 0
	vsldb	%v20, %v1, %v25, 10
	vaq	%v19, %v19, %v20
	vsldb	%v20, %v1, %v22, 10
	vaq	%v17, %v17, %v20
	vmslg	%v20, %v27, %v5, %v1, 4
	vmslg	%v7, %v28, %v7, %v1, 4
	vl	%v22, 80(%r4), 3
	vmslg	%v20, %v18, %v22, %v20, 0
	vmslg	%v7, %v21, %v22, %v7, 0
	vsldb	%v22, %v1, %v19, 10
	vaq	%v20, %v20, %v22
	vpdi	%v23, %v1, %v29, 4
	vperm	%v2, %v19, %v20, %v8
	vsldb	%v19, %v1, %v17, 10
	vaq	%v7, %v7, %v19
	vperm	%v28, %v17, %v7, %v8
	vst	%v28, 480(%r15), 3
	vmslg	%v17, %v3, %v4, %v1, 4
	vmslg	%v16, %v24, %v16, %v1, 4
	vl	%v19, 96(%r4), 3
	vmslg	%v17, %v18, %v19, %v17, 0
	vmslg	%v16, %v21, %v19, %v16, 0
	vsldb	%v18, %v1, %v20, 10
	vaq	%v17, %v17, %v18
	vsldb	%v7, %v1, %v7, 10
	vaq	%v7, %v16, %v7
	vsldb	%v16, %v1, %v17, 10
	larl	%r4, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vperm	%v11, %v17, %v16, %v8
	vsldb	%v16, %v1, %v7, 10
	vperm	%v13, %v7, %v16, %v8
	vst	%v13, 464(%r15), 3
	vmslg	%v5, %v6, %v23, %v1, 0
	vpdi	%v18, %v29, %v2, 4
	vpdi	%v7, %v2, %v11, 4
	vpdi	%v16, %v11, %v1, 4
	vpdi	%v20, %v30, %v30, 4
	vmslg	%v19, %v20, %v23, %v1, 0
	vmslg	%v21, %v6, %v29, %v1, 0
	vmslg	%v22, %v20, %v29, %v1, 0
	vsldb	%v24, %v1, %v5, 10
	vaq	%v24, %v21, %v24
	vpdi	%v17, %v9, %v9, 4
	vpdi	%v4, %v10, %v10, 4
	vperm	%v21, %v5, %v24, %v8
	vsldb	%v5, %v1, %v19, 10
	vaq	%v5, %v22, %v5
	vperm	%v22, %v19, %v5, %v8
	vmslg	%v19, %v6, %v18, %v1, 0
	vmslg	%v25, %v20, %v18, %v1, 0
	vmslg	%v19, %v0, %v23, %v19, 0
	vmslg	%v25, %v17, %v23, %v25, 0
	vl	%v26, 32(%r4), 3
	vmslg	%v19, %v21, %v26, %v19, 0
	vmslg	%v25, %v22, %v26, %v25, 0
	vsldb	%v24, %v1, %v24, 10
	vaq	%v19, %v19, %v24
	vsldb	%v5, %v1, %v5, 10
	vaq	%v24, %v25, %v5
	vmslg	%v5, %v6, %v2, %v1, 0
	vmslg	%v25, %v20, %v2, %v1, 0
	vmslg	%v5, %v0, %v29, %v5, 0
	vmslg	%v25, %v17, %v29, %v25, 0
	vl	%v26, 48(%r4), 3
	vmslg	%v5, %v21, %v26, %v5, 0
	vmslg	%v25, %v22, %v26, %v25, 0
	vsldb	%v26, %v1, %v19, 10
	vaq	%v26, %v5, %v26
	vperm	%v5, %v19, %v26, %v8
	vsldb	%v19, %v1, %v24, 10
	vaq	%v25, %v25, %v19
	vperm	%v19, %v24, %v25, %v8
	vmslg	%v24, %v6, %v7, %v1, 0
	vmslg	%v27, %v20, %v7, %v1, 0
	vmslg	%v24, %v0, %v18, %v24, 0
	vmslg	%v27, %v17, %v18, %v27, 0
	vmslg	%v24, %v3, %v23, %v24, 0
	vmslg	%v23, %v4, %v23, %v27, 0
	vl	%v27, 64(%r4), 3
	vmslg	%v24, %v21, %v27, %v24, 0
	vmslg	%v23, %v22, %v27, %v23, 0
	vl	%v27, 32(%r4), 3
	vmslg	%v24, %v5, %v27, %v24, 0
	vmslg	%v23, %v19, %v27, %v23, 0
	vsldb	%v26, %v1, %v26, 10
	vaq	%v24, %v24, %v26
	vsldb	%v25, %v1, %v25, 10
	vaq	%v25, %v23, %v25
	vmslg	%v23, %v6, %v11, %v1, 0
	vmslg	%v26, %v20, %v11, %v1, 0
	vmslg	%v23, %v0, %v2, %v23, 0
	vmslg	%v26, %v17, %v2, %v26, 0
	vst	%v29, 720(%r15), 3
	vmslg	%v23, %v3, %v29, %v23, 0
	vmslg	%v26, %v4, %v29, %v26, 0
	vl	%v27, 80(%r4), 3
	vmslg	%v23, %v21, %v27, %v23, 0
	vmslg	%v26, %v22, %v27, %v26, 0
	vl	%v27, 48(%r4), 3
	vmslg	%v23, %v5, %v27, %v23, 0
	vmslg	%v26, %v19, %v27, %v26, 0
	vsldb	%v27, %v1, %v24, 10
	vaq	%v27, %v23, %v27
	vperm	%v23, %v24, %v27, %v8
	vsldb	%v24, %v1, %v25, 10
	vaq	%v26, %v26, %v24
	vmslg	%v6, %v6, %v16, %v1, 0
	vmslg	%v20, %v20, %v16, %v1, 0
	vmslg	%v6, %v0, %v7, %v6, 0
	vmslg	%v20, %v17, %v7, %v20, 0
	vmslg	%v6, %v3, %v18, %v6, 0
	vmslg	%v18, %v4, %v18, %v20, 0
	vl	%v20, 96(%r4), 3
	vmslg	%v6, %v21, %v20, %v6, 0
	vmslg	%v18, %v22, %v20, %v18, 0
	vl	%v20, 64(%r4), 3
	vmslg	%v6, %v5, %v20, %v6, 0
	vmslg	%v18, %v19, %v20, %v18, 0
	vl	%v20, 32(%r4), 3
	vmslg	%v6, %v23, %v20, %v6, 0
	vperm	%v24, %v25, %v26, %v8
	vmslg	%v18, %v24, %v20, %v18, 0
	vsldb	%v20, %v1, %v27, 10
	vaq	%v6, %v6, %v20
	vsldb	%v20, %v1, %v26, 10
	vaq	%v18, %v18, %v20
	vmslg	%v20, %v0, %v11, %v1, 0
	vmslg	%v21, %v17, %v11, %v1, 0
	vst	%v2, 672(%r15), 3
	vmslg	%v20, %v3, %v2, %v20, 0
	vmslg	%v21, %v4, %v2, %v21, 0
	vl	%v22, 80(%r4), 3
	vmslg	%v20, %v5, %v22, %v20, 0
	vmslg	%v21, %v19, %v22, %v21, 0
	vl	%v22, 48(%r4), 3
	vmslg	%v20, %v23, %v22, %v20, 0
	vmslg	%v21, %v24, %v22, %v21, 0
	vsldb	%v22, %v1, %v6, 10
	vaq	%v20, %v20, %v22
	vlr	%v25, %v14
	vperm	%v2, %v6, %v20, %v8
	vsldb	%v6, %v1, %v18, 10
	vaq	%v21, %v21, %v6
	vmslg	%v0, %v0, %v16, %v1, 0
	vmslg	%v17, %v17, %v16, %v1, 0
	vmslg	%v0, %v3, %v7, %v0, 0
	vmslg	%v7, %v4, %v7, %v17, 0
	vl	%v17, 96(%r4), 3
	vmslg	%v0, %v5, %v17, %v0, 0
	vmslg	%v5, %v19, %v17, %v7, 0
	vl	%v7, 64(%r4), 3
	vmslg	%v0, %v23, %v7, %v0, 0
	vmslg	%v5, %v24, %v7, %v5, 0
	vsldb	%v7, %v1, %v20, 10
	vaq	%v0, %v0, %v7
	vsldb	%v7, %v1, %v21, 10
	vaq	%v5, %v5, %v7
	vst	%v11, 640(%r15), 3
	vmslg	%v7, %v3, %v11, %v1, 0
	vmslg	%v17, %v4, %v11, %v1, 0
	vperm	%v6, %v18, %v21, %v8
	vl	%v18, 80(%r4), 3
	vmslg	%v7, %v23, %v18, %v7, 0
	vmslg	%v17, %v24, %v18, %v17, 0
	vsldb	%v18, %v1, %v0, 10
	vaq	%v7, %v7, %v18
	vlgvg	%r0, %v6, 1
	mghi	%r0, 3
	vperm	%v18, %v0, %v7, %v8
	vsldb	%v0, %v1, %v5, 10
	vaq	%v0, %v17, %v0
	vmslg	%v3, %v3, %v16, %v1, 0
	vmslg	%v4, %v4, %v16, %v1, 0
	vl	%v16, 96(%r4), 3
	vlgvg	%r4, %v6, 0
	vmslg	%v3, %v23, %v16, %v3, 0
	vmslg	%v4, %v24, %v16, %v4, 0
	vsldb	%v7, %v1, %v7, 10
	vaq	%v3, %v3, %v7
	mghi	%r4, 3
	vlr	%v24, %v2
	vperm	%v5, %v5, %v0, %v8
	vsldb	%v0, %v1, %v0, 10
	vaq	%v0, %v4, %v0
	vsldb	%v4, %v1, %v3, 10
	vperm	%v7, %v3, %v4, %v8
	vsldb	%v3, %v1, %v0, 10
	vperm	%v0, %v0, %v3, %v8
	veslg	%v3, %v6, 1
	vst	%v3, 592(%r15), 3
	veslg	%v3, %v5, 1
	vst	%v3, 576(%r15), 3
	veslg	%v3, %v0, 1
	vst	%v3, 560(%r15), 3
	vlvgp	%v3, %r4, %r0
	vlgvg	%r0, %v5, 1
	vlgvg	%r4, %v5, 0
	mghi	%r0, 3
	mghi	%r4, 3
	vlvgp	%v4, %r4, %r0
	vlgvg	%r0, %v0, 1
	vlgvg	%r4, %v0, 0
	mghi	%r0, 3
	mghi	%r4, 3
	vlvgp	%v0, %r4, %r0
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_8
	vl	%v6, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_9
	vst	%v6, 544(%r15), 3
	vag	%v3, %v3, %v2
	vsg	%v3, %v3, %v31
	vag	%v4, %v4, %v18
	vag	%v30, %v3, %v6
	vl	%v3, 0(%r4), 3
	larl	%r4, .Lpqz_0_2_0_p256_CPI1_10
	vst	%v3, 528(%r15), 3
	vsg	%v4, %v4, %v28
	vlr	%v28, %v12
	vag	%v0, %v0, %v7
	vag	%v10, %v4, %v3
	vl	%v3, 0(%r4), 3
	vst	%v3, 512(%r15), 3
	vsg	%v0, %v0, %v13
	vag	%v0, %v0, %v3
	vst	%v0, 432(%r15), 3
	vst	%v7, 416(%r15), 3
	vst	%v18, 256(%r15), 3
	vpdi	%v6, %v10, %v0, 4
	vst	%v6, 160(%r15), 3
	vpdi	%v4, %v0, %v1, 4
	vst	%v4, 448(%r15), 3
	vlr	%v4, %v18
	vpdi	%v0, %v18, %v7, 4
	vst	%v0, 240(%r15), 3
	vpdi	%v0, %v7, %v1, 4
	vst	%v0, 176(%r15), 3
	vl	%v0, 208(%r15), 3
	vpdi	%v22, %v0, %v0, 4
	vl	%v0, 704(%r15), 3
	vpdi	%v11, %v0, %v0, 4
	vl	%v0, 688(%r15), 3
	vpdi	%v0, %v0, %v0, 4
	vst	%v0, 208(%r15), 3
	vpdi	%v27, %v1, %v30, 4
	vmslg	%v6, %v14, %v27, %v1, 0
	vpdi	%v23, %v1, %v2, 4
	vmslg	%v7, %v22, %v23, %v1, 0
	vl	%v31, 656(%r15), 3
	vl	%v9, 336(%r15), 3
	vmslg	%v17, %v9, %v31, %v1, 0
	vmslg	%v16, %v14, %v30, %v1, 0
	vmslg	%v19, %v22, %v2, %v1, 0
	vst	%v2, 192(%r15), 3
	vl	%v29, 320(%r15), 3
	vmslg	%v20, %v9, %v29, %v1, 0
	vsldb	%v15, %v1, %v6, 10
	vaq	%v15, %v16, %v15
	vpdi	%v3, %v30, %v10, 4
	vpdi	%v21, %v2, %v18, 4
	vperm	%v5, %v6, %v15, %v8
	vsldb	%v6, %v1, %v7, 10
	vaq	%v19, %v19, %v6
	vsldb	%v6, %v1, %v17, 10
	vaq	%v20, %v20, %v6
	vlr	%v6, %v11
	vperm	%v16, %v17, %v20, %v8
	vmslg	%v17, %v14, %v3, %v1, 0
	vst	%v3, 384(%r15), 3
	vmslg	%v0, %v22, %v21, %v1, 0
	vst	%v21, 368(%r15), 3
	vl	%v13, 288(%r15), 3
	vmslg	%v2, %v9, %v13, %v1, 0
	vmslg	%v17, %v12, %v27, %v17, 0
	vlr	%v14, %v31
	vlr	%v12, %v10
	vperm	%v18, %v7, %v19, %v8
	vlr	%v7, %v3
	vmslg	%v3, %v11, %v23, %v0, 0
	vl	%v26, 768(%r15), 3
	vmslg	%v2, %v26, %v31, %v2, 0
	vlr	%v31, %v25
	vl	%v0, 32(%r1), 3
	vmslg	%v17, %v5, %v0, %v17, 0
	vmslg	%v3, %v18, %v0, %v3, 0
	vmslg	%v0, %v16, %v0, %v2, 0
	vsldb	%v2, %v1, %v15, 10
	vaq	%v2, %v17, %v2
	vsldb	%v17, %v1, %v19, 10
	vaq	%v3, %v3, %v17
	vsldb	%v17, %v1, %v20, 10
	vaq	%v0, %v0, %v17
	vmslg	%v17, %v25, %v10, %v1, 0
	vst	%v10, 400(%r15), 3
	vmslg	%v19, %v22, %v4, %v1, 0
	vl	%v11, 304(%r15), 3
	vmslg	%v20, %v9, %v11, %v1, 0
	vmslg	%v17, %v28, %v30, %v17, 0
	vmslg	%v19, %v6, %v24, %v19, 0
	vlr	%v10, %v6
	vmslg	%v20, %v26, %v29, %v20, 0
	vl	%v15, 48(%r1), 3
	vmslg	%v17, %v5, %v15, %v17, 0
	vmslg	%v19, %v18, %v15, %v19, 0
	vmslg	%v15, %v16, %v15, %v20, 0
	vlr	%v25, %v16
	vsldb	%v20, %v1, %v2, 10
	vaq	%v17, %v17, %v20
	vlr	%v6, %v18
	vperm	%v29, %v2, %v17, %v8
	vsldb	%v2, %v1, %v3, 10
	vaq	%v4, %v19, %v2
	vperm	%v20, %v3, %v4, %v8
	vsldb	%v3, %v1, %v0, 10
	vaq	%v15, %v15, %v3
	vperm	%v19, %v0, %v15, %v8
	vl	%v0, 160(%r15), 3
	vmslg	%v0, %v31, %v0, %v1, 0
	vst	%v31, 352(%r15), 3
	vl	%v16, 240(%r15), 3
	vmslg	%v2, %v22, %v16, %v1, 0
	vl	%v3, 224(%r15), 3
	vmslg	%v3, %v9, %v3, %v1, 0
	vmslg	%v0, %v28, %v7, %v0, 0
	vmslg	%v2, %v10, %v21, %v2, 0
	vmslg	%v3, %v26, %v13, %v3, 0
	vl	%v24, 608(%r15), 3
	vlr	%v7, %v10
	vmslg	%v0, %v24, %v27, %v0, 0
	vl	%v10, 208(%r15), 3
	vmslg	%v2, %v10, %v23, %v2, 0
	vl	%v23, 800(%r15), 3
	vmslg	%v3, %v23, %v14, %v3, 0
	vl	%v21, 64(%r1), 3
	vmslg	%v0, %v5, %v21, %v0, 0
	vmslg	%v2, %v18, %v21, %v2, 0
	vmslg	%v3, %v25, %v21, %v3, 0
	vl	%v21, 32(%r1), 3
	vmslg	%v0, %v29, %v21, %v0, 0
	vmslg	%v2, %v20, %v21, %v2, 0
	vmslg	%v3, %v19, %v21, %v3, 0
	vsldb	%v17, %v1, %v17, 10
	vaq	%v0, %v0, %v17
	vsldb	%v4, %v1, %v4, 10
	vaq	%v2, %v2, %v4
	vsldb	%v4, %v1, %v15, 10
	vaq	%v3, %v3, %v4
	vl	%v14, 432(%r15), 3
	vmslg	%v4, %v31, %v14, %v1, 0
	vl	%v31, 416(%r15), 3
	vmslg	%v17, %v22, %v31, %v1, 0
	vl	%v15, 624(%r15), 3
	vmslg	%v21, %v9, %v15, %v1, 0
	vmslg	%v4, %v28, %v12, %v4, 0
	vl	%v27, 256(%r15), 3
	vmslg	%v17, %v7, %v27, %v17, 0
	vlr	%v13, %v7
	vmslg	%v21, %v26, %v11, %v21, 0
	vmslg	%v4, %v24, %v30, %v4, 0
	vlr	%v30, %v24
	vl	%v7, 192(%r15), 3
	vmslg	%v17, %v10, %v7, %v17, 0
	vlr	%v9, %v10
	vl	%v7, 320(%r15), 3
	vmslg	%v18, %v23, %v7, %v21, 0
	vl	%v21, 80(%r1), 3
	vmslg	%v4, %v5, %v21, %v4, 0
	vlr	%v7, %v5
	vmslg	%v17, %v6, %v21, %v17, 0
	vlr	%v24, %v6
	vmslg	%v18, %v25, %v21, %v18, 0
	vl	%v21, 48(%r1), 3
	vmslg	%v4, %v29, %v21, %v4, 0
	vmslg	%v17, %v20, %v21, %v17, 0
	vmslg	%v18, %v19, %v21, %v18, 0
	vsldb	%v21, %v1, %v0, 10
	vaq	%v21, %v4, %v21
	vperm	%v4, %v0, %v21, %v8
	vsldb	%v0, %v1, %v2, 10
	vaq	%v0, %v17, %v0
	vsldb	%v17, %v1, %v3, 10
	vaq	%v17, %v18, %v17
	vl	%v12, 448(%r15), 3
	vperm	%v10, %v2, %v0, %v8
	vl	%v2, 352(%r15), 3
	vperm	%v11, %v3, %v17, %v8
	vmslg	%v3, %v2, %v12, %v1, 0
	vl	%v2, 176(%r15), 3
	vmslg	%v5, %v22, %v2, %v1, 0
	vl	%v2, 272(%r15), 3
	vl	%v6, 336(%r15), 3
	vmslg	%v18, %v6, %v2, %v1, 0
	vl	%v2, 160(%r15), 3
	vmslg	%v3, %v28, %v2, %v3, 0
	vlr	%v2, %v13
	vmslg	%v5, %v13, %v16, %v5, 0
	vlr	%v13, %v19
	vl	%v6, 224(%r15), 3
	vmslg	%v18, %v26, %v6, %v18, 0
	vl	%v6, 384(%r15), 3
	vmslg	%v3, %v30, %v6, %v3, 0
	vl	%v6, 368(%r15), 3
	vmslg	%v5, %v9, %v6, %v5, 0
	vl	%v6, 288(%r15), 3
	vmslg	%v18, %v23, %v6, %v18, 0
	vl	%v22, 96(%r1), 3
	vmslg	%v3, %v7, %v22, %v3, 0
	vmslg	%v5, %v24, %v22, %v5, 0
	vmslg	%v6, %v25, %v22, %v18, 0
	vl	%v7, 64(%r1), 3
	vmslg	%v3, %v29, %v7, %v3, 0
	vmslg	%v5, %v20, %v7, %v5, 0
	vmslg	%v6, %v19, %v7, %v6, 0
	vlr	%v19, %v30
	vl	%v7, 32(%r1), 3
	vmslg	%v3, %v4, %v7, %v3, 0
	vmslg	%v5, %v10, %v7, %v5, 0
	vmslg	%v6, %v11, %v7, %v6, 0
	vsldb	%v7, %v1, %v21, 10
	vaq	%v3, %v3, %v7
	vsldb	%v0, %v1, %v0, 10
	vaq	%v0, %v5, %v0
	vsldb	%v5, %v1, %v17, 10
	vaq	%v5, %v6, %v5
	vmslg	%v6, %v28, %v14, %v1, 0
	vmslg	%v7, %v2, %v31, %v1, 0
	vmslg	%v16, %v26, %v15, %v1, 0
	vl	%v17, 400(%r15), 3
	vmslg	%v6, %v30, %v17, %v6, 0
	vmslg	%v7, %v9, %v27, %v7, 0
	vlr	%v27, %v19
	vl	%v17, 304(%r15), 3
	vmslg	%v16, %v23, %v17, %v16, 0
	vl	%v17, 80(%r1), 3
	vmslg	%v6, %v29, %v17, %v6, 0
	vmslg	%v7, %v20, %v17, %v7, 0
	vmslg	%v16, %v13, %v17, %v16, 0
	vl	%v17, 48(%r1), 3
	vmslg	%v6, %v4, %v17, %v6, 0
	vmslg	%v7, %v10, %v17, %v7, 0
	vmslg	%v16, %v11, %v17, %v16, 0
	vsldb	%v17, %v1, %v3, 10
	vaq	%v17, %v6, %v17
	vperm	%v6, %v3, %v17, %v8
	vsldb	%v3, %v1, %v0, 10
	vaq	%v3, %v7, %v3
	vperm	%v7, %v0, %v3, %v8
	vsldb	%v0, %v1, %v5, 10
	vaq	%v16, %v16, %v0
	vperm	%v0, %v5, %v16, %v8
	vmslg	%v5, %v28, %v12, %v1, 0
	vl	%v30, 176(%r15), 3
	vmslg	%v18, %v2, %v30, %v1, 0
	vl	%v24, 272(%r15), 3
	vmslg	%v21, %v26, %v24, %v1, 0
	vl	%v25, 160(%r15), 3
	vmslg	%v5, %v19, %v25, %v5, 0
	vl	%v19, 240(%r15), 3
	vmslg	%v18, %v9, %v19, %v18, 0
	vl	%v19, 224(%r15), 3
	vmslg	%v21, %v23, %v19, %v21, 0
	vl	%v22, 96(%r1), 3
	vmslg	%v5, %v29, %v22, %v5, 0
	vmslg	%v18, %v20, %v22, %v18, 0
	vmslg	%v19, %v13, %v22, %v21, 0
	vl	%v20, 64(%r1), 3
	vmslg	%v5, %v4, %v20, %v5, 0
	vmslg	%v18, %v10, %v20, %v18, 0
	vmslg	%v19, %v11, %v20, %v19, 0
	vsldb	%v17, %v1, %v17, 10
	vaq	%v5, %v5, %v17
	vsldb	%v3, %v1, %v3, 10
	vaq	%v3, %v18, %v3
	vsldb	%v16, %v1, %v16, 10
	vaq	%v16, %v19, %v16
	vmslg	%v17, %v27, %v14, %v1, 0
	vmslg	%v18, %v9, %v31, %v1, 0
	vmslg	%v19, %v23, %v15, %v1, 0
	vl	%v20, 80(%r1), 3
	vmslg	%v17, %v4, %v20, %v17, 0
	vmslg	%v18, %v10, %v20, %v18, 0
	vmslg	%v19, %v11, %v20, %v19, 0
	vsldb	%v20, %v1, %v5, 10
	vaq	%v20, %v17, %v20
	vperm	%v17, %v5, %v20, %v8
	vsldb	%v5, %v1, %v3, 10
	vaq	%v5, %v18, %v5
	vperm	%v3, %v3, %v5, %v8
	vsldb	%v18, %v1, %v16, 10
	vaq	%v18, %v19, %v18
	vperm	%v16, %v16, %v18, %v8
	vmslg	%v19, %v27, %v12, %v1, 0
	vmslg	%v21, %v9, %v30, %v1, 0
	vmslg	%v22, %v23, %v24, %v1, 0
	vsg	%v3, %v17, %v3
	vl	%v23, 96(%r1), 3
	vmslg	%v4, %v4, %v23, %v19, 0
	vmslg	%v2, %v10, %v23, %v21, 0
	vmslg	%v19, %v11, %v23, %v22, 0
	vsldb	%v20, %v1, %v20, 10
	vaq	%v4, %v4, %v20
	vsldb	%v5, %v1, %v5, 10
	vaq	%v2, %v2, %v5
	vsldb	%v5, %v1, %v18, 10
	vaq	%v5, %v19, %v5
	vsldb	%v18, %v1, %v4, 10
	larl	%r1, .Lpqz_0_2_0_p256_CPI1_11
	vperm	%v4, %v4, %v18, %v8
	vsldb	%v18, %v1, %v2, 10
	vperm	%v2, %v2, %v18, %v8
	vsldb	%v1, %v1, %v5, 10
	vsg	%v2, %v4, %v2
	vperm	%v1, %v5, %v1, %v8
	vl	%v18, 576(%r15), 3
	vl	%v19, 256(%r15), 3
	vag	%v18, %v18, %v19
	vl	%v19, 592(%r15), 3
	vl	%v20, 192(%r15), 3
	vag	%v19, %v19, %v20
	vl	%v26, 496(%r15), 3
	vsg	%v19, %v26, %v19
	vl	%v20, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI1_12
	vag	%v19, %v19, %v20
	vl	%v4, 512(%r15), 3
	vag	%v2, %v2, %v4
	vl	%v27, 480(%r15), 3
	vsg	%v18, %v27, %v18
	vl	%v5, 560(%r15), 3
	vag	%v5, %v5, %v31
	vl	%v20, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI1_13
	vag	%v18, %v18, %v20
	vl	%v4, 528(%r15), 3
	vag	%v3, %v3, %v4
	vsg	%v4, %v6, %v7
	vl	%v28, 464(%r15), 3
	vsg	%v5, %v28, %v5
	vl	%v20, 0(%r1), 3
	vag	%v5, %v5, %v20
	lgr	%r1, %r2
	vl	%v6, 544(%r15), 3
	vag	%v4, %v4, %v6
	vl	%v6, 48(%r3), 3
	vl	%v24, 752(%r15), 3
	vsel	%v4, %v6, %v4, %v24
	vl	%v6, 64(%r3), 3
	vsel	%v3, %v6, %v3, %v24
	vl	%v6, 80(%r3), 3
	vsel	%v2, %v6, %v2, %v24
	vl	%v6, 32(%r3), 3
	vsel	%v5, %v6, %v5, %v24
	vl	%v7, 16(%r3), 3
	vl	%v17, 0(%r3), 3
	vl	%v20, 128(%r3), 3
	vsel	%v1, %v20, %v1, %v24
	vl	%v21, 112(%r3), 3
	vl	%v22, 96(%r3), 3
	vsel	%v0, %v22, %v0, %v24
	vl	%v23, 48(%r1), 3
	vl	%v25, 736(%r15), 3
	vsel	%v4, %v23, %v4, %v25
	vl	%v23, 64(%r1), 3
	vsel	%v3, %v23, %v3, %v25
	vl	%v23, 80(%r1), 3
	vsel	%v2, %v23, %v2, %v25
	vl	%v6, 32(%r1), 3
	vsel	%v5, %v6, %v5, %v25
	vsel	%v6, %v7, %v18, %v24
	vl	%v7, 16(%r1), 3
	vsel	%v6, %v7, %v6, %v25
	vsel	%v7, %v17, %v19, %v24
	vl	%v17, 0(%r1), 3
	vsel	%v7, %v17, %v7, %v25
	vl	%v17, 128(%r1), 3
	vsel	%v1, %v17, %v1, %v25
	vl	%v18, 112(%r1), 3
	vl	%v19, 96(%r1), 3
	vsel	%v0, %v19, %v0, %v25
	vst	%v7, 0(%r2), 3
	vl	%v7, 784(%r15), 3
	vst	%v6, 16(%r2), 3
	vgbm	%v6, 16191
	vst	%v2, 80(%r2), 3
	vsel	%v2, %v21, %v16, %v24
	vsel	%v2, %v18, %v2, %v25
	vst	%v2, 112(%r2), 3
	vx	%v2, %v28, %v7
	vst	%v1, 128(%r2), 3
	vx	%v1, %v26, %v6
	vo	%v1, %v1, %v2
	vo	%v1, %v1, %v27
	vpdi	%v2, %v1, %v1, 4
	vo	%v1, %v2, %v1
	vo	%v2, %v27, %v26
	vo	%v2, %v2, %v28
	vst	%v4, 48(%r2), 3
	vgbm	%v4, 0
	vceqg	%v1, %v1, %v4
	vst	%v3, 64(%r2), 3
	vpdi	%v3, %v2, %v2, 4
	vo	%v2, %v3, %v2
	vceqg	%v2, %v2, %v4
	vo	%v1, %v2, %v1
	vlgvg	%r0, %v1, 0
	vl	%v4, 720(%r15), 3
	vx	%v2, %v4, %v6
	vl	%v16, 640(%r15), 3
	vx	%v3, %v16, %v7
	vo	%v2, %v2, %v3
	vl	%v6, 672(%r15), 3
	vo	%v2, %v2, %v6
	vpdi	%v3, %v2, %v2, 4
	vo	%v2, %v3, %v2
	vo	%v3, %v6, %v4
	vo	%v3, %v3, %v16
	vpdi	%v4, %v3, %v3, 4
	vo	%v3, %v4, %v3
	vst	%v5, 32(%r2), 3
	vgbm	%v5, 0
	vceqg	%v2, %v2, %v5
	vceqg	%v3, %v3, %v5
	vo	%v2, %v3, %v2
	vst	%v0, 96(%r2), 3
	vo	%v0, %v25, %v24
	vlgvg	%r1, %v0, 0
	vlgvg	%r2, %v2, 0
	ngr	%r1, %r0
	xgr	%r1, %r0
	ngr	%r2, %r1
	ld	%f8, 872(%r15)
	ld	%f9, 864(%r15)
	ld	%f10, 856(%r15)
	ld	%f11, 848(%r15)
	ld	%f12, 840(%r15)
	ld	%f13, 832(%r15)
	ld	%f14, 824(%r15)
	ld	%f15, 816(%r15)
	aghi	%r15, 880
	br	%r14
.Lpqz_0_2_0_p256_func_end1:
	.size	pqz_0_2_0_p256_add_affine, .Lpqz_0_2_0_p256_func_end1-pqz_0_2_0_p256_add_affine
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI2_0:
	.byte	0
	.byte	0
	.byte	10
	.byte	11
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	0
	.byte	0
	.byte	26
	.byte	27
	.byte	28
	.byte	29
	.byte	30
	.byte	31
.Lpqz_0_2_0_p256_CPI2_1:
	.quad	844424930131961
	.quad	844424930131965
.Lpqz_0_2_0_p256_CPI2_2:
	.quad	562949953421316
	.quad	562949953421310
.Lpqz_0_2_0_p256_CPI2_3:
	.quad	844394865360901
	.quad	458749
.Lpqz_0_2_0_p256_CPI2_4:
	.quad	2814749767106497
	.quad	2814749767106550
.Lpqz_0_2_0_p256_CPI2_5:
	.quad	2533274790395957
	.quad	2533274790395895
.Lpqz_0_2_0_p256_CPI2_6:
	.quad	2814479184166966
	.quad	4128758
	.section	.text.pqz_0_2_0_p256_double,"ax",@progbits
	.globl	pqz_0_2_0_p256_double
	.hidden	pqz_0_2_0_p256_double
	.p2align	4
	.type	pqz_0_2_0_p256_double,@function
pqz_0_2_0_p256_double:
	.cfi_startproc
	aghi	%r15, -544
	.cfi_def_cfa_offset 704
	std	%f8, 536(%r15)
	std	%f9, 528(%r15)
	std	%f10, 520(%r15)
	std	%f11, 512(%r15)
	std	%f12, 504(%r15)
	std	%f13, 496(%r15)
	std	%f14, 488(%r15)
	std	%f15, 480(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	.cfi_offset %f11, -192
	.cfi_offset %f12, -200
	.cfi_offset %f13, -208
	.cfi_offset %f14, -216
	.cfi_offset %f15, -224
	vl	%v10, 0(%r2), 3
	vl	%v11, 16(%r2), 3
	vl	%v12, 32(%r2), 3
	vl	%v27, 48(%r2), 3
	vl	%v21, 64(%r2), 3
	vl	%v19, 80(%r2), 3
	vl	%v2, 96(%r2), 3
	vl	%v3, 112(%r2), 3
	vl	%v1, 128(%r2), 3
	cgije	%r3, 0, .Lpqz_0_2_0_p256_BB2_3
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_0
	vgbm	%v0, 0
	vl	%v26, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_1
	mvc	288(16,%r15), 0(%r1)
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_2
	mvc	272(16,%r15), 0(%r1)
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_3
	mvc	256(16,%r15), 0(%r1)
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_4
	mvc	336(16,%r15), 0(%r1)
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_5
	mvc	320(16,%r15), 0(%r1)
	larl	%r1, .Lpqz_0_2_0_p256_CPI2_6
	mvc	304(16,%r15), 0(%r1)
.Lpqz_0_2_0_p256_BB2_2:
	vpdi	%v16, %v0, %v2, 4
	vpdi	%v24, %v2, %v3, 4
	vpdi	%v23, %v3, %v1, 4
	vpdi	%v22, %v1, %v0, 4
	vpdi	%v7, %v2, %v2, 4
	vpdi	%v5, %v3, %v3, 4
	vlr	%v8, %v3
	vpdi	%v3, %v1, %v1, 4
	vpdi	%v29, %v27, %v27, 4
	vpdi	%v15, %v21, %v21, 4
	vpdi	%v14, %v19, %v19, 4
	vgbm	%v18, 255
	vst	%v1, 368(%r15), 3
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vst	%v16, 240(%r15), 3
	vlr	%v25, %v2
	vst	%v2, 224(%r15), 3
	vpdi	%v2, %v0, %v27, 4
	vpdi	%v20, %v27, %v21, 4
	vpdi	%v4, %v21, %v19, 4
	vpdi	%v17, %v19, %v0, 4
	vn	%v6, %v7, %v18
	vmslg	%v16, %v6, %v16, %v0, 0
	vn	%v28, %v29, %v18
	vmslg	%v2, %v28, %v2, %v0, 0
	vmslg	%v6, %v6, %v25, %v0, 4
	vmslg	%v27, %v28, %v27, %v0, 4
	vsldb	%v28, %v0, %v16, 10
	vaq	%v6, %v6, %v28
	vsldb	%v28, %v0, %v2, 10
	vaq	%v28, %v27, %v28
	vlr	%v25, %v8
	vperm	%v16, %v16, %v6, %v26
	vperm	%v27, %v2, %v28, %v26
	vmslg	%v2, %v7, %v24, %v0, 4
	vst	%v24, 208(%r15), 3
	vmslg	%v30, %v29, %v20, %v0, 4
	vl	%v31, 32(%r1), 3
	vmslg	%v2, %v16, %v31, %v2, 0
	vmslg	%v30, %v27, %v31, %v30, 0
	vsldb	%v6, %v0, %v6, 10
	vaq	%v2, %v2, %v6
	vsldb	%v6, %v0, %v28, 10
	vaq	%v28, %v30, %v6
	vst	%v8, 192(%r15), 3
	vmslg	%v6, %v7, %v8, %v0, 12
	vmslg	%v30, %v29, %v21, %v0, 12
	vl	%v31, 48(%r1), 3
	vmslg	%v6, %v16, %v31, %v6, 0
	vmslg	%v30, %v27, %v31, %v30, 0
	vsldb	%v31, %v0, %v2, 10
	vaq	%v31, %v6, %v31
	vperm	%v6, %v2, %v31, %v26
	vsldb	%v2, %v0, %v28, 10
	vaq	%v30, %v30, %v2
	vperm	%v2, %v28, %v30, %v26
	vmslg	%v28, %v7, %v23, %v0, 12
	vmslg	%v8, %v29, %v4, %v0, 12
	vn	%v9, %v5, %v18
	vmslg	%v28, %v9, %v24, %v28, 0
	vn	%v13, %v15, %v18
	vmslg	%v20, %v13, %v20, %v8, 0
	vl	%v8, 64(%r1), 3
	vmslg	%v28, %v16, %v8, %v28, 0
	vmslg	%v20, %v27, %v8, %v20, 0
	vl	%v8, 32(%r1), 3
	vmslg	%v28, %v6, %v8, %v28, 0
	vmslg	%v20, %v2, %v8, %v20, 0
	vsldb	%v31, %v0, %v31, 10
	vaq	%v28, %v28, %v31
	vsldb	%v30, %v0, %v30, 10
	vaq	%v30, %v20, %v30
	vmslg	%v20, %v7, %v1, %v0, 12
	vmslg	%v31, %v29, %v19, %v0, 12
	vmslg	%v20, %v9, %v25, %v20, 4
	vmslg	%v21, %v13, %v21, %v31, 4
	vl	%v31, 80(%r1), 3
	vmslg	%v20, %v16, %v31, %v20, 0
	vmslg	%v21, %v27, %v31, %v21, 0
	vl	%v31, 48(%r1), 3
	vmslg	%v20, %v6, %v31, %v20, 0
	vmslg	%v21, %v2, %v31, %v21, 0
	vsldb	%v31, %v0, %v28, 10
	vaq	%v31, %v20, %v31
	vperm	%v20, %v28, %v31, %v26
	vsldb	%v28, %v0, %v30, 10
	vaq	%v28, %v21, %v28
	vmslg	%v7, %v7, %v22, %v0, 12
	vperm	%v21, %v30, %v28, %v26
	vmslg	%v30, %v29, %v17, %v0, 12
	vst	%v23, 160(%r15), 3
	vmslg	%v7, %v5, %v23, %v7, 4
	vmslg	%v30, %v15, %v4, %v30, 4
	vl	%v8, 96(%r1), 3
	vmslg	%v7, %v16, %v8, %v7, 0
	vmslg	%v16, %v27, %v8, %v30, 0
	vl	%v27, 64(%r1), 3
	vmslg	%v7, %v6, %v27, %v7, 0
	vmslg	%v16, %v2, %v27, %v16, 0
	vl	%v27, 32(%r1), 3
	vmslg	%v7, %v20, %v27, %v7, 0
	vmslg	%v16, %v21, %v27, %v16, 0
	vsldb	%v27, %v0, %v31, 10
	vaq	%v7, %v7, %v27
	vsldb	%v27, %v0, %v28, 10
	vaq	%v16, %v16, %v27
	vmslg	%v27, %v5, %v1, %v0, 12
	vmslg	%v28, %v15, %v19, %v0, 12
	vl	%v30, 80(%r1), 3
	vmslg	%v27, %v6, %v30, %v27, 0
	vmslg	%v28, %v2, %v30, %v28, 0
	vl	%v30, 48(%r1), 3
	vmslg	%v27, %v20, %v30, %v27, 0
	vmslg	%v28, %v21, %v30, %v28, 0
	vsldb	%v30, %v0, %v7, 10
	vaq	%v27, %v27, %v30
	vperm	%v7, %v7, %v27, %v26
	vsldb	%v30, %v0, %v16, 10
	vaq	%v28, %v28, %v30
	vmslg	%v5, %v5, %v22, %v0, 12
	vst	%v22, 176(%r15), 3
	vperm	%v25, %v16, %v28, %v26
	vmslg	%v16, %v15, %v17, %v0, 12
	vn	%v31, %v3, %v18
	vmslg	%v5, %v31, %v23, %v5, 0
	vst	%v14, 384(%r15), 3
	vn	%v8, %v14, %v18
	vmslg	%v4, %v8, %v4, %v16, 0
	vl	%v16, 96(%r1), 3
	vmslg	%v5, %v6, %v16, %v5, 0
	vmslg	%v2, %v2, %v16, %v4, 0
	vl	%v4, 64(%r1), 3
	vmslg	%v5, %v20, %v4, %v5, 0
	vmslg	%v2, %v21, %v4, %v2, 0
	vsldb	%v4, %v0, %v27, 10
	vaq	%v4, %v5, %v4
	vsldb	%v5, %v0, %v28, 10
	vaq	%v2, %v2, %v5
	vmslg	%v5, %v31, %v1, %v0, 4
	vmslg	%v6, %v8, %v19, %v0, 4
	vl	%v16, 80(%r1), 3
	vmslg	%v5, %v20, %v16, %v5, 0
	vmslg	%v6, %v21, %v16, %v6, 0
	vsldb	%v16, %v0, %v4, 10
	vaq	%v5, %v5, %v16
	vsldb	%v16, %v0, %v2, 10
	vaq	%v6, %v6, %v16
	vlr	%v18, %v25
	vperm	%v4, %v4, %v5, %v26
	vlr	%v30, %v18
	vperm	%v8, %v2, %v6, %v26
	vmslg	%v2, %v3, %v22, %v0, 4
	vmslg	%v3, %v14, %v17, %v0, 4
	vl	%v16, 96(%r1), 3
	vmslg	%v2, %v20, %v16, %v2, 0
	vmslg	%v3, %v21, %v16, %v3, 0
	vsldb	%v5, %v0, %v5, 10
	vaq	%v2, %v2, %v5
	vsldb	%v5, %v0, %v6, 10
	vaq	%v3, %v3, %v5
	vsldb	%v5, %v0, %v2, 10
	vperm	%v2, %v2, %v5, %v26
	vsldb	%v5, %v0, %v3, 10
	vl	%v6, 272(%r15), 3
	vperm	%v1, %v3, %v5, %v26
	vl	%v5, 288(%r15), 3
	vsg	%v3, %v10, %v7
	vl	%v16, 256(%r15), 3
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vag	%v3, %v3, %v5
	vsg	%v5, %v11, %v4
	vag	%v5, %v5, %v6
	vsg	%v6, %v12, %v2
	vag	%v16, %v6, %v16
	vag	%v31, %v10, %v7
	vag	%v13, %v11, %v4
	vag	%v14, %v12, %v2
	vpdi	%v19, %v0, %v25, 4
	vpdi	%v27, %v25, %v8, 4
	vpdi	%v4, %v8, %v1, 4
	vpdi	%v28, %v0, %v31, 4
	vpdi	%v6, %v31, %v13, 4
	vpdi	%v17, %v13, %v14, 4
	vpdi	%v24, %v14, %v0, 4
	vpdi	%v7, %v3, %v3, 4
	vpdi	%v5, %v5, %v5, 4
	vpdi	%v3, %v16, %v16, 4
	vmslg	%v16, %v7, %v28, %v0, 0
	vpdi	%v23, %v1, %v0, 4
	vpdi	%v2, %v10, %v10, 4
	vmslg	%v9, %v2, %v19, %v0, 0
	vmslg	%v20, %v7, %v31, %v0, 0
	vpdi	%v11, %v11, %v11, 4
	vpdi	%v10, %v12, %v12, 4
	vmslg	%v12, %v2, %v25, %v0, 0
	vsldb	%v21, %v0, %v16, 10
	vaq	%v21, %v20, %v21
	vperm	%v20, %v16, %v21, %v26
	vsldb	%v16, %v0, %v9, 10
	vaq	%v16, %v12, %v16
	vmslg	%v12, %v7, %v6, %v0, 0
	vmslg	%v22, %v2, %v27, %v0, 0
	vmslg	%v12, %v5, %v28, %v12, 0
	vmslg	%v22, %v11, %v19, %v22, 0
	vst	%v19, 464(%r15), 3
	vl	%v25, 32(%r1), 3
	vmslg	%v12, %v20, %v25, %v12, 0
	vperm	%v9, %v9, %v16, %v26
	vmslg	%v22, %v9, %v25, %v22, 0
	vsldb	%v21, %v0, %v21, 10
	vaq	%v21, %v12, %v21
	vsldb	%v16, %v0, %v16, 10
	vaq	%v16, %v22, %v16
	vmslg	%v22, %v7, %v13, %v0, 0
	vmslg	%v25, %v2, %v8, %v0, 0
	vmslg	%v22, %v5, %v31, %v22, 0
	vmslg	%v25, %v11, %v18, %v25, 0
	vst	%v18, 416(%r15), 3
	vl	%v12, 48(%r1), 3
	vmslg	%v22, %v20, %v12, %v22, 0
	vmslg	%v25, %v9, %v12, %v25, 0
	vsldb	%v12, %v0, %v21, 10
	vaq	%v22, %v22, %v12
	vperm	%v12, %v21, %v22, %v26
	vsldb	%v21, %v0, %v16, 10
	vaq	%v21, %v25, %v21
	vmslg	%v25, %v7, %v17, %v0, 0
	vmslg	%v18, %v2, %v4, %v0, 0
	vmslg	%v25, %v5, %v6, %v25, 0
	vst	%v27, 432(%r15), 3
	vmslg	%v18, %v11, %v27, %v18, 0
	vmslg	%v25, %v3, %v28, %v25, 0
	vmslg	%v18, %v10, %v19, %v18, 0
	vl	%v28, 64(%r1), 3
	vmslg	%v25, %v20, %v28, %v25, 0
	vmslg	%v18, %v9, %v28, %v18, 0
	vl	%v28, 32(%r1), 3
	vmslg	%v25, %v12, %v28, %v25, 0
	vperm	%v16, %v16, %v21, %v26
	vmslg	%v18, %v16, %v28, %v18, 0
	vsldb	%v22, %v0, %v22, 10
	vaq	%v22, %v25, %v22
	vsldb	%v21, %v0, %v21, 10
	vaq	%v18, %v18, %v21
	vmslg	%v21, %v7, %v14, %v0, 0
	vmslg	%v25, %v2, %v1, %v0, 0
	vmslg	%v21, %v5, %v13, %v21, 0
	vmslg	%v25, %v11, %v8, %v25, 0
	vmslg	%v21, %v3, %v31, %v21, 0
	vmslg	%v25, %v10, %v30, %v25, 0
	vl	%v28, 80(%r1), 3
	vmslg	%v21, %v20, %v28, %v21, 0
	vmslg	%v25, %v9, %v28, %v25, 0
	vl	%v28, 48(%r1), 3
	vmslg	%v21, %v12, %v28, %v21, 0
	vmslg	%v25, %v16, %v28, %v25, 0
	vsldb	%v28, %v0, %v22, 10
	vaq	%v21, %v21, %v28
	vperm	%v31, %v22, %v21, %v26
	vsldb	%v22, %v0, %v18, 10
	vaq	%v22, %v25, %v22
	vmslg	%v7, %v7, %v24, %v0, 0
	vmslg	%v2, %v2, %v23, %v0, 0
	vmslg	%v7, %v5, %v17, %v7, 0
	vst	%v4, 400(%r15), 3
	vmslg	%v2, %v11, %v4, %v2, 0
	vmslg	%v6, %v3, %v6, %v7, 0
	vmslg	%v2, %v10, %v27, %v2, 0
	vl	%v7, 96(%r1), 3
	vmslg	%v6, %v20, %v7, %v6, 0
	vmslg	%v2, %v9, %v7, %v2, 0
	vl	%v7, 64(%r1), 3
	vmslg	%v6, %v12, %v7, %v6, 0
	vmslg	%v2, %v16, %v7, %v2, 0
	vl	%v7, 32(%r1), 3
	vmslg	%v6, %v31, %v7, %v6, 0
	vperm	%v28, %v18, %v22, %v26
	vmslg	%v2, %v28, %v7, %v2, 0
	vsldb	%v7, %v0, %v21, 10
	vaq	%v6, %v6, %v7
	vsldb	%v7, %v0, %v22, 10
	vaq	%v2, %v2, %v7
	vmslg	%v7, %v5, %v14, %v0, 0
	vst	%v1, 352(%r15), 3
	vmslg	%v18, %v11, %v1, %v0, 0
	vmslg	%v7, %v3, %v13, %v7, 0
	vmslg	%v18, %v10, %v8, %v18, 0
	vl	%v20, 80(%r1), 3
	vmslg	%v7, %v12, %v20, %v7, 0
	vmslg	%v18, %v16, %v20, %v18, 0
	vl	%v20, 48(%r1), 3
	vmslg	%v7, %v31, %v20, %v7, 0
	vmslg	%v18, %v28, %v20, %v18, 0
	vsldb	%v20, %v0, %v6, 10
	vaq	%v7, %v7, %v20
	vsldb	%v20, %v0, %v2, 10
	vaq	%v18, %v18, %v20
	vperm	%v6, %v6, %v7, %v26
	vlgvg	%r0, %v6, 1
	mghi	%r0, 3
	vperm	%v13, %v2, %v18, %v26
	vmslg	%v2, %v5, %v24, %v0, 0
	vst	%v23, 448(%r15), 3
	vmslg	%v5, %v11, %v23, %v0, 0
	vmslg	%v2, %v3, %v17, %v2, 0
	vmslg	%v4, %v10, %v4, %v5, 0
	vl	%v5, 96(%r1), 3
	vmslg	%v2, %v12, %v5, %v2, 0
	vmslg	%v4, %v16, %v5, %v4, 0
	vl	%v5, 64(%r1), 3
	vmslg	%v2, %v31, %v5, %v2, 0
	vmslg	%v4, %v28, %v5, %v4, 0
	vsldb	%v5, %v0, %v7, 10
	vaq	%v2, %v2, %v5
	vsldb	%v5, %v0, %v18, 10
	vaq	%v4, %v4, %v5
	vmslg	%v5, %v3, %v14, %v0, 0
	vmslg	%v7, %v10, %v1, %v0, 0
	vl	%v16, 80(%r1), 3
	vmslg	%v5, %v31, %v16, %v5, 0
	vmslg	%v7, %v28, %v16, %v7, 0
	vsldb	%v16, %v0, %v2, 10
	vaq	%v5, %v5, %v16
	vsldb	%v16, %v0, %v4, 10
	vaq	%v7, %v7, %v16
	vmslg	%v3, %v3, %v24, %v0, 0
	vperm	%v14, %v4, %v7, %v26
	vmslg	%v4, %v10, %v23, %v0, 0
	vl	%v16, 96(%r1), 3
	vlgvg	%r1, %v6, 0
	mghi	%r1, 3
	vlvgp	%v6, %r1, %r0
	vmslg	%v3, %v31, %v16, %v3, 0
	vmslg	%v4, %v28, %v16, %v4, 0
	vperm	%v2, %v2, %v5, %v26
	vlgvg	%r0, %v2, 1
	vlgvg	%r1, %v2, 0
	mghi	%r0, 3
	mghi	%r1, 3
	vsldb	%v5, %v0, %v5, 10
	vaq	%v3, %v3, %v5
	vsldb	%v5, %v0, %v7, 10
	vaq	%v4, %v4, %v5
	vsldb	%v5, %v0, %v3, 10
	vlvgp	%v16, %r1, %r0
	vpdi	%v12, %v6, %v6, 4
	vperm	%v3, %v3, %v5, %v26
	vlgvg	%r0, %v3, 1
	vlgvg	%r1, %v3, 0
	mghi	%r0, 3
	mghi	%r1, 3
	vlvgp	%v19, %r1, %r0
	vsldb	%v5, %v0, %v4, 10
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vpdi	%v11, %v16, %v16, 4
	vgbm	%v31, 255
	vperm	%v30, %v4, %v5, %v26
	vlgvg	%r0, %v30, 1
	mghi	%r0, 12
	vpdi	%v2, %v0, %v6, 4
	vpdi	%v18, %v6, %v16, 4
	vpdi	%v24, %v16, %v19, 4
	vn	%v7, %v12, %v31
	vmslg	%v2, %v7, %v2, %v0, 0
	vl	%v3, 240(%r15), 3
	vmslg	%v20, %v29, %v3, %v0, 0
	vmslg	%v6, %v7, %v6, %v0, 4
	vl	%v9, 224(%r15), 3
	vmslg	%v21, %v29, %v9, %v0, 0
	vsldb	%v7, %v0, %v2, 10
	vaq	%v6, %v6, %v7
	vn	%v31, %v11, %v31
	vperm	%v7, %v2, %v6, %v26
	vsldb	%v2, %v0, %v20, 10
	vaq	%v2, %v21, %v2
	vmslg	%v21, %v12, %v18, %v0, 4
	vl	%v23, 208(%r15), 3
	vmslg	%v22, %v29, %v23, %v0, 0
	vmslg	%v22, %v15, %v3, %v22, 0
	vl	%v25, 32(%r1), 3
	vmslg	%v21, %v7, %v25, %v21, 0
	vperm	%v20, %v20, %v2, %v26
	vmslg	%v22, %v20, %v25, %v22, 0
	vsldb	%v6, %v0, %v6, 10
	vaq	%v6, %v21, %v6
	vsldb	%v2, %v0, %v2, 10
	vaq	%v21, %v22, %v2
	vmslg	%v2, %v12, %v16, %v0, 12
	vl	%v17, 192(%r15), 3
	vmslg	%v22, %v29, %v17, %v0, 0
	vmslg	%v22, %v15, %v9, %v22, 0
	vl	%v25, 48(%r1), 3
	vmslg	%v2, %v7, %v25, %v2, 0
	vmslg	%v22, %v20, %v25, %v22, 0
	vsldb	%v25, %v0, %v6, 10
	vaq	%v25, %v2, %v25
	vpdi	%v27, %v19, %v0, 4
	vperm	%v4, %v6, %v25, %v26
	vsldb	%v6, %v0, %v21, 10
	vaq	%v22, %v22, %v6
	vperm	%v6, %v21, %v22, %v26
	vmslg	%v21, %v12, %v24, %v0, 12
	vl	%v2, 160(%r15), 3
	vmslg	%v28, %v29, %v2, %v0, 0
	vmslg	%v18, %v31, %v18, %v21, 0
	vmslg	%v21, %v15, %v23, %v28, 0
	vl	%v1, 384(%r15), 3
	vmslg	%v21, %v1, %v3, %v21, 0
	vl	%v28, 64(%r1), 3
	vmslg	%v18, %v7, %v28, %v18, 0
	vmslg	%v21, %v20, %v28, %v21, 0
	vl	%v28, 32(%r1), 3
	vmslg	%v18, %v4, %v28, %v18, 0
	vmslg	%v21, %v6, %v28, %v21, 0
	vsldb	%v25, %v0, %v25, 10
	vaq	%v18, %v18, %v25
	vsldb	%v22, %v0, %v22, 10
	vaq	%v21, %v21, %v22
	vmslg	%v22, %v12, %v19, %v0, 12
	vl	%v5, 368(%r15), 3
	vmslg	%v25, %v29, %v5, %v0, 0
	vmslg	%v16, %v31, %v16, %v22, 4
	vmslg	%v22, %v15, %v17, %v25, 0
	vmslg	%v22, %v1, %v9, %v22, 0
	vl	%v25, 80(%r1), 3
	vmslg	%v16, %v7, %v25, %v16, 0
	vmslg	%v22, %v20, %v25, %v22, 0
	vl	%v25, 48(%r1), 3
	vmslg	%v16, %v4, %v25, %v16, 0
	vmslg	%v22, %v6, %v25, %v22, 0
	vsldb	%v25, %v0, %v18, 10
	vaq	%v25, %v16, %v25
	vlr	%v31, %v5
	vpdi	%v10, %v19, %v19, 4
	vperm	%v16, %v18, %v25, %v26
	vsldb	%v18, %v0, %v21, 10
	vaq	%v18, %v22, %v18
	vperm	%v28, %v21, %v18, %v26
	vmslg	%v21, %v12, %v27, %v0, 12
	vl	%v3, 176(%r15), 3
	vmslg	%v22, %v29, %v3, %v0, 0
	vmslg	%v21, %v11, %v24, %v21, 4
	vmslg	%v22, %v15, %v2, %v22, 0
	vmslg	%v22, %v1, %v23, %v22, 0
	vl	%v29, 96(%r1), 3
	vmslg	%v7, %v7, %v29, %v21, 0
	vmslg	%v20, %v20, %v29, %v22, 0
	vl	%v21, 64(%r1), 3
	vmslg	%v7, %v4, %v21, %v7, 0
	vmslg	%v20, %v6, %v21, %v20, 0
	vl	%v21, 32(%r1), 3
	vmslg	%v7, %v16, %v21, %v7, 0
	vmslg	%v20, %v28, %v21, %v20, 0
	vsldb	%v21, %v0, %v25, 10
	vaq	%v7, %v7, %v21
	vsldb	%v18, %v0, %v18, 10
	vaq	%v18, %v20, %v18
	vmslg	%v20, %v11, %v19, %v0, 12
	vmslg	%v21, %v15, %v5, %v0, 0
	vmslg	%v21, %v1, %v17, %v21, 0
	vl	%v22, 80(%r1), 3
	vmslg	%v20, %v4, %v22, %v20, 0
	vmslg	%v21, %v6, %v22, %v21, 0
	vl	%v22, 48(%r1), 3
	vmslg	%v20, %v16, %v22, %v20, 0
	vmslg	%v21, %v28, %v22, %v21, 0
	vsldb	%v22, %v0, %v7, 10
	vaq	%v23, %v20, %v22
	vlr	%v17, %v3
	vlr	%v22, %v1
	vperm	%v29, %v7, %v23, %v26
	vsldb	%v7, %v0, %v18, 10
	vaq	%v7, %v21, %v7
	vperm	%v5, %v18, %v7, %v26
	vst	%v5, 240(%r15), 3
	vmslg	%v18, %v11, %v27, %v0, 12
	vmslg	%v21, %v15, %v3, %v0, 0
	vgbm	%v3, 255
	vn	%v25, %v10, %v3
	vmslg	%v5, %v25, %v24, %v18, 0
	vmslg	%v18, %v1, %v2, %v21, 0
	vl	%v21, 96(%r1), 3
	vmslg	%v2, %v4, %v21, %v5, 0
	vmslg	%v5, %v6, %v21, %v18, 0
	vl	%v6, 64(%r1), 3
	vmslg	%v2, %v16, %v6, %v2, 0
	vmslg	%v5, %v28, %v6, %v5, 0
	vsldb	%v6, %v0, %v23, 10
	vaq	%v2, %v2, %v6
	vsldb	%v6, %v0, %v7, 10
	vaq	%v5, %v5, %v6
	vmslg	%v4, %v25, %v19, %v0, 4
	vmslg	%v6, %v1, %v31, %v0, 0
	vl	%v7, 80(%r1), 3
	vmslg	%v4, %v16, %v7, %v4, 0
	vmslg	%v6, %v28, %v7, %v6, 0
	vsldb	%v7, %v0, %v2, 10
	vaq	%v4, %v4, %v7
	vperm	%v25, %v2, %v4, %v26
	vsldb	%v2, %v0, %v5, 10
	vaq	%v2, %v6, %v2
	vperm	%v1, %v5, %v2, %v26
	vst	%v1, 224(%r15), 3
	vmslg	%v3, %v10, %v27, %v0, 4
	vmslg	%v5, %v22, %v17, %v0, 0
	vl	%v6, 96(%r1), 3
	vlgvg	%r1, %v30, 0
	mghi	%r1, 12
	vmslg	%v3, %v16, %v6, %v3, 0
	vmslg	%v5, %v28, %v6, %v5, 0
	vsldb	%v4, %v0, %v4, 10
	vaq	%v3, %v3, %v4
	vsldb	%v2, %v0, %v2, 10
	vaq	%v2, %v5, %v2
	vsldb	%v4, %v0, %v3, 10
	vperm	%v23, %v3, %v4, %v26
	vsldb	%v3, %v0, %v2, 10
	vperm	%v1, %v2, %v3, %v26
	vlvgp	%v2, %r1, %r0
	vlgvg	%r0, %v14, 1
	vlgvg	%r1, %v14, 0
	mghi	%r0, 12
	mghi	%r1, 12
	vlvgp	%v3, %r1, %r0
	vlgvg	%r0, %v13, 1
	vlgvg	%r1, %v13, 0
	vst	%v1, 208(%r15), 3
	mghi	%r0, 12
	mghi	%r1, 12
	vlvgp	%v4, %r1, %r0
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	veslg	%v1, %v13, 3
	vst	%v1, 160(%r15), 3
	veslg	%v1, %v14, 3
	vst	%v1, 176(%r15), 3
	veslg	%v1, %v30, 3
	vst	%v1, 192(%r15), 3
	vl	%v1, 288(%r15), 3
	vsg	%v4, %v4, %v29
	vag	%v15, %v4, %v1
	vl	%v1, 272(%r15), 3
	vsg	%v3, %v3, %v25
	vag	%v14, %v3, %v1
	vl	%v1, 256(%r15), 3
	vl	%v3, 416(%r15), 3
	vl	%v6, 352(%r15), 3
	vsg	%v2, %v2, %v23
	vag	%v19, %v2, %v1
	vpdi	%v16, %v3, %v3, 4
	vpdi	%v13, %v8, %v8, 4
	vgbm	%v28, 255
	vpdi	%v21, %v0, %v15, 4
	vmslg	%v2, %v12, %v21, %v0, 0
	vl	%v1, 464(%r15), 3
	vpdi	%v18, %v15, %v14, 4
	vpdi	%v20, %v14, %v19, 4
	vpdi	%v22, %v19, %v0, 4
	vn	%v7, %v16, %v28
	vmslg	%v9, %v7, %v1, %v0, 0
	vmslg	%v1, %v12, %v15, %v0, 0
	vmslg	%v7, %v7, %v3, %v0, 4
	vsldb	%v30, %v0, %v2, 10
	vaq	%v1, %v1, %v30
	vpdi	%v31, %v6, %v6, 4
	vperm	%v30, %v2, %v1, %v26
	vsldb	%v2, %v0, %v9, 10
	vaq	%v2, %v7, %v2
	vmslg	%v7, %v12, %v18, %v0, 0
	vl	%v27, 432(%r15), 3
	vmslg	%v3, %v16, %v27, %v0, 4
	vmslg	%v7, %v11, %v21, %v7, 0
	vl	%v17, 32(%r1), 3
	vmslg	%v7, %v30, %v17, %v7, 0
	vperm	%v9, %v9, %v2, %v26
	vmslg	%v3, %v9, %v17, %v3, 0
	vsldb	%v1, %v0, %v1, 10
	vaq	%v1, %v7, %v1
	vsldb	%v2, %v0, %v2, 10
	vaq	%v3, %v3, %v2
	vmslg	%v2, %v12, %v14, %v0, 0
	vmslg	%v7, %v16, %v8, %v0, 12
	vmslg	%v2, %v11, %v15, %v2, 0
	vl	%v17, 48(%r1), 3
	vmslg	%v2, %v30, %v17, %v2, 0
	vmslg	%v7, %v9, %v17, %v7, 0
	vsldb	%v17, %v0, %v1, 10
	vaq	%v17, %v2, %v17
	vperm	%v5, %v1, %v17, %v26
	vsldb	%v1, %v0, %v3, 10
	vaq	%v1, %v7, %v1
	vperm	%v7, %v3, %v1, %v26
	vmslg	%v3, %v12, %v20, %v0, 0
	vl	%v4, 400(%r15), 3
	vmslg	%v24, %v16, %v4, %v0, 12
	vmslg	%v3, %v11, %v18, %v3, 0
	vn	%v2, %v13, %v28
	vmslg	%v24, %v2, %v27, %v24, 0
	vmslg	%v3, %v10, %v21, %v3, 0
	vl	%v21, 64(%r1), 3
	vmslg	%v3, %v30, %v21, %v3, 0
	vmslg	%v21, %v9, %v21, %v24, 0
	vl	%v24, 32(%r1), 3
	vmslg	%v3, %v5, %v24, %v3, 0
	vmslg	%v21, %v7, %v24, %v21, 0
	vsldb	%v17, %v0, %v17, 10
	vaq	%v3, %v3, %v17
	vsldb	%v1, %v0, %v1, 10
	vaq	%v1, %v21, %v1
	vmslg	%v17, %v12, %v19, %v0, 0
	vmslg	%v21, %v16, %v6, %v0, 12
	vmslg	%v17, %v11, %v14, %v17, 0
	vmslg	%v2, %v2, %v8, %v21, 4
	vmslg	%v17, %v10, %v15, %v17, 0
	vl	%v21, 80(%r1), 3
	vmslg	%v17, %v30, %v21, %v17, 0
	vmslg	%v2, %v9, %v21, %v2, 0
	vl	%v21, 48(%r1), 3
	vmslg	%v17, %v5, %v21, %v17, 0
	vmslg	%v2, %v7, %v21, %v2, 0
	vsldb	%v21, %v0, %v3, 10
	vaq	%v17, %v17, %v21
	vlr	%v24, %v6
	vperm	%v27, %v3, %v17, %v26
	vsldb	%v3, %v0, %v1, 10
	vaq	%v2, %v2, %v3
	vperm	%v8, %v1, %v2, %v26
	vmslg	%v1, %v12, %v22, %v0, 0
	vl	%v21, 448(%r15), 3
	vmslg	%v3, %v16, %v21, %v0, 12
	vmslg	%v1, %v11, %v20, %v1, 0
	vmslg	%v3, %v13, %v4, %v3, 4
	vmslg	%v1, %v10, %v18, %v1, 0
	vl	%v6, 96(%r1), 3
	vmslg	%v1, %v30, %v6, %v1, 0
	vmslg	%v3, %v9, %v6, %v3, 0
	vl	%v6, 64(%r1), 3
	vmslg	%v1, %v5, %v6, %v1, 0
	vmslg	%v3, %v7, %v6, %v3, 0
	vl	%v6, 32(%r1), 3
	vmslg	%v1, %v27, %v6, %v1, 0
	vmslg	%v3, %v8, %v6, %v3, 0
	vsldb	%v6, %v0, %v17, 10
	vaq	%v1, %v1, %v6
	vsldb	%v2, %v0, %v2, 10
	vaq	%v2, %v3, %v2
	vmslg	%v3, %v11, %v19, %v0, 0
	vmslg	%v6, %v13, %v24, %v0, 12
	vlr	%v30, %v24
	vmslg	%v3, %v10, %v14, %v3, 0
	vl	%v16, 80(%r1), 3
	vmslg	%v3, %v5, %v16, %v3, 0
	vmslg	%v6, %v7, %v16, %v6, 0
	vl	%v16, 48(%r1), 3
	vmslg	%v3, %v27, %v16, %v3, 0
	vmslg	%v16, %v8, %v16, %v6, 0
	vsldb	%v6, %v0, %v1, 10
	vaq	%v3, %v3, %v6
	vlr	%v24, %v21
	vn	%v18, %v31, %v28
	vperm	%v6, %v1, %v3, %v26
	vsldb	%v1, %v0, %v2, 10
	vaq	%v1, %v16, %v1
	vmslg	%v16, %v11, %v22, %v0, 0
	vmslg	%v17, %v13, %v21, %v0, 12
	vmslg	%v16, %v10, %v20, %v16, 0
	vmslg	%v17, %v18, %v4, %v17, 0
	vl	%v21, 96(%r1), 3
	vmslg	%v4, %v5, %v21, %v16, 0
	vmslg	%v7, %v7, %v21, %v17, 0
	vl	%v16, 64(%r1), 3
	vmslg	%v4, %v27, %v16, %v4, 0
	vmslg	%v7, %v8, %v16, %v7, 0
	vsldb	%v3, %v0, %v3, 10
	vaq	%v3, %v4, %v3
	vperm	%v2, %v2, %v1, %v26
	vsldb	%v1, %v0, %v1, 10
	vaq	%v1, %v7, %v1
	vmslg	%v4, %v10, %v19, %v0, 0
	vmslg	%v5, %v18, %v30, %v0, 4
	vl	%v7, 80(%r1), 3
	vmslg	%v4, %v27, %v7, %v4, 0
	vmslg	%v5, %v8, %v7, %v5, 0
	vsldb	%v7, %v0, %v3, 10
	vaq	%v4, %v4, %v7
	vsldb	%v7, %v0, %v1, 10
	vaq	%v5, %v5, %v7
	vmslg	%v7, %v10, %v22, %v0, 0
	vmslg	%v16, %v31, %v24, %v0, 4
	vl	%v17, 96(%r1), 3
	vmslg	%v7, %v27, %v17, %v7, 0
	vmslg	%v16, %v8, %v17, %v16, 0
	veslg	%v2, %v2, 3
	vperm	%v1, %v1, %v5, %v26
	vperm	%v3, %v3, %v4, %v26
	vsldb	%v4, %v0, %v4, 10
	vaq	%v4, %v7, %v4
	vsldb	%v5, %v0, %v5, 10
	vaq	%v5, %v16, %v5
	vsldb	%v7, %v0, %v4, 10
	vperm	%v4, %v4, %v7, %v26
	vsldb	%v7, %v0, %v5, 10
	vl	%v17, 320(%r15), 3
	vl	%v16, 336(%r15), 3
	vl	%v18, 304(%r15), 3
	veslg	%v1, %v1, 3
	vperm	%v5, %v5, %v7, %v26
	vl	%v7, 160(%r15), 3
	veslg	%v5, %v5, 3
	vsg	%v1, %v3, %v1
	vsg	%v7, %v29, %v7
	vag	%v21, %v1, %v17
	vsg	%v1, %v4, %v5
	vag	%v10, %v7, %v16
	vl	%v7, 176(%r15), 3
	vag	%v19, %v1, %v18
	vl	%v1, 240(%r15), 3
	vsg	%v2, %v6, %v2
	vsg	%v7, %v25, %v7
	vag	%v27, %v2, %v16
	veslg	%v2, %v1, 1
	vl	%v1, 224(%r15), 3
	vag	%v11, %v7, %v17
	vl	%v7, 192(%r15), 3
	veslg	%v3, %v1, 1
	vl	%v1, 208(%r15), 3
	vsg	%v7, %v23, %v7
	vag	%v12, %v7, %v18
	veslg	%v1, %v1, 1
	brctg	%r3, .Lpqz_0_2_0_p256_BB2_2
.Lpqz_0_2_0_p256_BB2_3:
	vst	%v10, 0(%r2), 3
	vst	%v11, 16(%r2), 3
	vst	%v12, 32(%r2), 3
	ld	%f8, 536(%r15)
	ld	%f9, 528(%r15)
	ld	%f10, 520(%r15)
	ld	%f11, 512(%r15)
	ld	%f12, 504(%r15)
	ld	%f13, 496(%r15)
	ld	%f14, 488(%r15)
	ld	%f15, 480(%r15)
	vst	%v27, 48(%r2), 3
	vst	%v21, 64(%r2), 3
	vst	%v19, 80(%r2), 3
	vst	%v2, 96(%r2), 3
	vst	%v3, 112(%r2), 3
	vst	%v1, 128(%r2), 3
	aghi	%r15, 544
	br	%r14
.Lpqz_0_2_0_p256_func_end2:
	.size	pqz_0_2_0_p256_double, .Lpqz_0_2_0_p256_func_end2-pqz_0_2_0_p256_double
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI3_0:
	.quad	6192449487634273
	.quad	6192449487634410
.Lpqz_0_2_0_p256_CPI3_1:
	.quad	5910974510923913
	.quad	5910974510923755
.Lpqz_0_2_0_p256_CPI3_2:
	.quad	6191766587834506
	.quad	10420202
	.section	.text.pqz_0_2_0_p256_look_up,"ax",@progbits
	.globl	pqz_0_2_0_p256_look_up
	.hidden	pqz_0_2_0_p256_look_up
	.p2align	4
	.type	pqz_0_2_0_p256_look_up,@function
pqz_0_2_0_p256_look_up:
	.cfi_startproc
	aghi	%r15, -832
	.cfi_def_cfa_offset 992
	std	%f8, 824(%r15)
	std	%f9, 816(%r15)
	std	%f10, 808(%r15)
	std	%f11, 800(%r15)
	std	%f12, 792(%r15)
	std	%f13, 784(%r15)
	std	%f14, 776(%r15)
	std	%f15, 768(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	.cfi_offset %f11, -192
	.cfi_offset %f12, -200
	.cfi_offset %f13, -208
	.cfi_offset %f14, -216
	.cfi_offset %f15, -224
	mvc	160(16,%r15), 2000(%r3)
	mvc	176(16,%r15), 2144(%r3)
	mvc	208(16,%r15), 2288(%r3)
	mvc	192(16,%r15), 112(%r3)
	mvc	224(16,%r15), 256(%r3)
	mvc	240(16,%r15), 400(%r3)
	mvc	256(16,%r15), 544(%r3)
	mvc	272(16,%r15), 688(%r3)
	mvc	288(16,%r15), 832(%r3)
	mvc	304(16,%r15), 976(%r3)
	mvc	320(16,%r15), 1120(%r3)
	mvc	336(16,%r15), 1264(%r3)
	mvc	352(16,%r15), 1408(%r3)
	mvc	368(16,%r15), 1552(%r3)
	mvc	384(16,%r15), 1696(%r3)
	mvc	400(16,%r15), 1840(%r3)
	mvc	416(16,%r15), 1984(%r3)
	mvc	432(16,%r15), 2128(%r3)
	mvc	464(16,%r15), 2272(%r3)
	mvc	448(16,%r15), 96(%r3)
	mvc	480(16,%r15), 240(%r3)
	mvc	496(16,%r15), 384(%r3)
	mvc	512(16,%r15), 528(%r3)
	mvc	528(16,%r15), 672(%r3)
	mvc	544(16,%r15), 816(%r3)
	mvc	560(16,%r15), 960(%r3)
	mvc	576(16,%r15), 1104(%r3)
	mvc	592(16,%r15), 1248(%r3)
	mvc	608(16,%r15), 1392(%r3)
	mvc	624(16,%r15), 1536(%r3)
	mvc	640(16,%r15), 1680(%r3)
	mvc	656(16,%r15), 1824(%r3)
	mvc	672(16,%r15), 1968(%r3)
	mvc	688(16,%r15), 2112(%r3)
	mvc	704(16,%r15), 2256(%r3)
	vlvgp	%v0, %r4, %r4
	vesrag	%v19, %v0, 63
	vlpg	%v25, %v0
	vrepig	%v0, 1
	vceqg	%v10, %v25, %v0
	vgbm	%v0, 0
	larl	%r1, .Lpqz_0_2_0_p256_CPI3_0
	vl	%v2, 16(%r3), 3
	vsel	%v3, %v2, %v0, %v10
	vl	%v2, 32(%r3), 3
	vsel	%v4, %v2, %v0, %v10
	vrepig	%v2, 2
	vceqg	%v8, %v25, %v2
	vgbm	%v2, 0
	vl	%v1, 0(%r3), 3
	vsel	%v1, %v1, %v0, %v10
	vl	%v5, 144(%r3), 3
	vsel	%v1, %v5, %v1, %v8
	vl	%v5, 160(%r3), 3
	vsel	%v5, %v5, %v3, %v8
	vl	%v3, 176(%r3), 3
	vsel	%v4, %v3, %v4, %v8
	vrepig	%v3, 3
	vceqg	%v31, %v25, %v3
	vl	%v6, 288(%r3), 3
	vsel	%v1, %v6, %v1, %v31
	vl	%v6, 304(%r3), 3
	vsel	%v5, %v6, %v5, %v31
	vl	%v6, 320(%r3), 3
	vsel	%v6, %v6, %v4, %v31
	vrepig	%v4, 4
	vceqg	%v29, %v25, %v4
	vl	%v7, 432(%r3), 3
	vsel	%v1, %v7, %v1, %v29
	vl	%v7, 448(%r3), 3
	vsel	%v7, %v7, %v5, %v29
	vl	%v5, 464(%r3), 3
	vsel	%v6, %v5, %v6, %v29
	vrepig	%v5, 5
	vceqg	%v5, %v25, %v5
	vl	%v16, 576(%r3), 3
	vsel	%v1, %v16, %v1, %v5
	vl	%v16, 592(%r3), 3
	vsel	%v7, %v16, %v7, %v5
	vl	%v16, 608(%r3), 3
	vsel	%v16, %v16, %v6, %v5
	vrepig	%v6, 6
	vceqg	%v6, %v25, %v6
	vl	%v17, 720(%r3), 3
	vsel	%v1, %v17, %v1, %v6
	vl	%v17, 736(%r3), 3
	vsel	%v17, %v17, %v7, %v6
	vl	%v7, 752(%r3), 3
	vsel	%v16, %v7, %v16, %v6
	vrepig	%v7, 7
	vceqg	%v7, %v25, %v7
	vl	%v18, 864(%r3), 3
	vsel	%v1, %v18, %v1, %v7
	vl	%v18, 880(%r3), 3
	vsel	%v17, %v18, %v17, %v7
	vl	%v18, 896(%r3), 3
	vsel	%v18, %v18, %v16, %v7
	vrepig	%v16, 8
	vceqg	%v16, %v25, %v16
	vl	%v20, 1008(%r3), 3
	vsel	%v1, %v20, %v1, %v16
	vl	%v20, 1024(%r3), 3
	vsel	%v20, %v20, %v17, %v16
	vl	%v17, 1040(%r3), 3
	vsel	%v18, %v17, %v18, %v16
	vrepig	%v17, 9
	vceqg	%v17, %v25, %v17
	vl	%v21, 1152(%r3), 3
	vsel	%v1, %v21, %v1, %v17
	vl	%v21, 1168(%r3), 3
	vsel	%v20, %v21, %v20, %v17
	vl	%v21, 1184(%r3), 3
	vsel	%v21, %v21, %v18, %v17
	vrepig	%v18, 10
	vceqg	%v18, %v25, %v18
	vl	%v22, 1296(%r3), 3
	vsel	%v1, %v22, %v1, %v18
	vl	%v22, 1312(%r3), 3
	vsel	%v22, %v22, %v20, %v18
	vl	%v20, 1328(%r3), 3
	vsel	%v21, %v20, %v21, %v18
	vrepig	%v20, 11
	vceqg	%v20, %v25, %v20
	vl	%v23, 1440(%r3), 3
	vsel	%v1, %v23, %v1, %v20
	vl	%v23, 1456(%r3), 3
	vsel	%v22, %v23, %v22, %v20
	vl	%v23, 1472(%r3), 3
	vsel	%v23, %v23, %v21, %v20
	vrepig	%v21, 12
	vceqg	%v21, %v25, %v21
	vl	%v24, 1584(%r3), 3
	vsel	%v1, %v24, %v1, %v21
	vl	%v24, 1600(%r3), 3
	vsel	%v24, %v24, %v22, %v21
	vl	%v22, 1616(%r3), 3
	vsel	%v23, %v22, %v23, %v21
	vrepig	%v22, 13
	vceqg	%v22, %v25, %v22
	vl	%v26, 1728(%r3), 3
	vsel	%v1, %v26, %v1, %v22
	vl	%v26, 1744(%r3), 3
	vsel	%v24, %v26, %v24, %v22
	vl	%v26, 1760(%r3), 3
	vsel	%v26, %v26, %v23, %v22
	vrepig	%v23, 14
	vceqg	%v23, %v25, %v23
	vl	%v27, 1872(%r3), 3
	vsel	%v1, %v27, %v1, %v23
	vl	%v27, 1888(%r3), 3
	vsel	%v27, %v27, %v24, %v23
	vl	%v24, 1904(%r3), 3
	vsel	%v26, %v24, %v26, %v23
	vrepig	%v24, 15
	vceqg	%v24, %v25, %v24
	vl	%v28, 2016(%r3), 3
	vsel	%v1, %v28, %v1, %v24
	vl	%v28, 2032(%r3), 3
	vsel	%v27, %v28, %v27, %v24
	vl	%v28, 2048(%r3), 3
	vsel	%v26, %v28, %v26, %v24
	vrepig	%v28, 16
	vceqg	%v25, %v25, %v28
	vl	%v28, 2160(%r3), 3
	vsel	%v0, %v28, %v1, %v25
	vst	%v0, 752(%r15), 3
	vl	%v1, 2176(%r3), 3
	vsel	%v0, %v1, %v27, %v25
	vst	%v0, 736(%r15), 3
	mvc	0(16,%r2), 752(%r15)
	mvc	16(16,%r2), 736(%r15)
	vl	%v1, 2192(%r3), 3
	vsel	%v0, %v1, %v26, %v25
	vst	%v0, 720(%r15), 3
	vl	%v1, 80(%r3), 3
	mvc	32(16,%r2), 720(%r15)
	vsel	%v1, %v1, %v2, %v10
	vl	%v26, 224(%r3), 3
	vsel	%v1, %v26, %v1, %v8
	vl	%v26, 368(%r3), 3
	vsel	%v1, %v26, %v1, %v31
	vl	%v26, 512(%r3), 3
	vsel	%v1, %v26, %v1, %v29
	vl	%v26, 656(%r3), 3
	vsel	%v1, %v26, %v1, %v5
	vl	%v26, 800(%r3), 3
	vsel	%v1, %v26, %v1, %v6
	vl	%v26, 944(%r3), 3
	vsel	%v1, %v26, %v1, %v7
	vl	%v26, 1088(%r3), 3
	vsel	%v1, %v26, %v1, %v16
	vl	%v26, 1232(%r3), 3
	vsel	%v1, %v26, %v1, %v17
	vl	%v26, 1376(%r3), 3
	vsel	%v1, %v26, %v1, %v18
	vl	%v26, 1520(%r3), 3
	vsel	%v1, %v26, %v1, %v20
	vl	%v26, 1664(%r3), 3
	vsel	%v1, %v26, %v1, %v21
	vl	%v26, 1808(%r3), 3
	vsel	%v1, %v26, %v1, %v22
	vl	%v26, 1952(%r3), 3
	vsel	%v1, %v26, %v1, %v23
	vl	%v26, 2096(%r3), 3
	vsel	%v1, %v26, %v1, %v24
	vl	%v26, 2240(%r3), 3
	vsel	%v0, %v26, %v1, %v25
	vl	%v1, 64(%r3), 3
	vsel	%v1, %v1, %v2, %v10
	vl	%v26, 208(%r3), 3
	vsel	%v1, %v26, %v1, %v8
	vl	%v26, 352(%r3), 3
	vsel	%v1, %v26, %v1, %v31
	vl	%v26, 496(%r3), 3
	vsel	%v1, %v26, %v1, %v29
	vl	%v26, 640(%r3), 3
	vsel	%v1, %v26, %v1, %v5
	vl	%v26, 784(%r3), 3
	vsel	%v1, %v26, %v1, %v6
	vl	%v26, 928(%r3), 3
	vsel	%v1, %v26, %v1, %v7
	vl	%v26, 1072(%r3), 3
	vsel	%v1, %v26, %v1, %v16
	vl	%v26, 1216(%r3), 3
	vsel	%v1, %v26, %v1, %v17
	vl	%v26, 1360(%r3), 3
	vsel	%v1, %v26, %v1, %v18
	vl	%v26, 1504(%r3), 3
	vsel	%v1, %v26, %v1, %v20
	vl	%v26, 1648(%r3), 3
	vsel	%v1, %v26, %v1, %v21
	vl	%v26, 1792(%r3), 3
	vsel	%v1, %v26, %v1, %v22
	vl	%v26, 1936(%r3), 3
	vsel	%v1, %v26, %v1, %v23
	vl	%v26, 2080(%r3), 3
	vsel	%v1, %v26, %v1, %v24
	vl	%v26, 2224(%r3), 3
	vsel	%v1, %v26, %v1, %v25
	vl	%v26, 48(%r3), 3
	vsel	%v26, %v26, %v2, %v10
	vl	%v27, 192(%r3), 3
	vsel	%v26, %v27, %v26, %v8
	vl	%v27, 336(%r3), 3
	vsel	%v26, %v27, %v26, %v31
	vl	%v27, 480(%r3), 3
	vsel	%v26, %v27, %v26, %v29
	vl	%v27, 624(%r3), 3
	vsel	%v26, %v27, %v26, %v5
	vl	%v27, 768(%r3), 3
	vsel	%v26, %v27, %v26, %v6
	vl	%v27, 912(%r3), 3
	vsel	%v26, %v27, %v26, %v7
	vl	%v27, 1056(%r3), 3
	vsel	%v26, %v27, %v26, %v16
	vl	%v27, 1200(%r3), 3
	vsel	%v26, %v27, %v26, %v17
	vl	%v27, 1344(%r3), 3
	vsel	%v26, %v27, %v26, %v18
	vl	%v27, 1488(%r3), 3
	vsel	%v26, %v27, %v26, %v20
	vl	%v27, 1632(%r3), 3
	vsel	%v26, %v27, %v26, %v21
	vl	%v27, 1776(%r3), 3
	vsel	%v26, %v27, %v26, %v22
	vl	%v27, 1920(%r3), 3
	vsel	%v26, %v27, %v26, %v23
	vl	%v27, 2064(%r3), 3
	vsel	%v26, %v27, %v26, %v24
	vl	%v27, 2208(%r3), 3
	vsel	%v26, %v27, %v26, %v25
	vl	%v27, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI3_1
	vsg	%v27, %v27, %v26
	vsel	%v4, %v27, %v26, %v19
	vl	%v28, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI3_2
	vsg	%v28, %v28, %v1
	vsel	%v2, %v28, %v1, %v19
	vl	%v30, 0(%r1), 3
	vsg	%v30, %v30, %v0
	vsel	%v0, %v30, %v0, %v19
	vl	%v1, 128(%r3), 3
	vl	%v3, 272(%r3), 3
	vl	%v19, 416(%r3), 3
	vl	%v26, 560(%r3), 3
	vl	%v27, 704(%r3), 3
	vl	%v28, 848(%r3), 3
	vl	%v30, 992(%r3), 3
	vl	%v9, 1136(%r3), 3
	vl	%v11, 1280(%r3), 3
	vl	%v12, 1424(%r3), 3
	vl	%v13, 1568(%r3), 3
	vl	%v14, 1712(%r3), 3
	vl	%v15, 1856(%r3), 3
	vst	%v2, 64(%r2), 3
	vgbm	%v2, 0
	vst	%v0, 80(%r2), 3
	vsel	%v0, %v1, %v2, %v10
	vsel	%v0, %v3, %v0, %v8
	vsel	%v0, %v19, %v0, %v31
	vsel	%v0, %v26, %v0, %v29
	vsel	%v0, %v27, %v0, %v5
	vsel	%v0, %v28, %v0, %v6
	vsel	%v0, %v30, %v0, %v7
	vsel	%v0, %v9, %v0, %v16
	vsel	%v0, %v11, %v0, %v17
	vsel	%v0, %v12, %v0, %v18
	vsel	%v0, %v13, %v0, %v20
	vsel	%v0, %v14, %v0, %v21
	vsel	%v0, %v15, %v0, %v22
	vl	%v1, 160(%r15), 3
	vsel	%v0, %v1, %v0, %v23
	vl	%v1, 176(%r15), 3
	vsel	%v0, %v1, %v0, %v24
	vl	%v1, 208(%r15), 3
	vsel	%v1, %v1, %v0, %v25
	vl	%v0, 192(%r15), 3
	vsel	%v0, %v0, %v2, %v10
	vl	%v3, 224(%r15), 3
	vsel	%v0, %v3, %v0, %v8
	vl	%v3, 240(%r15), 3
	vsel	%v0, %v3, %v0, %v31
	vl	%v3, 256(%r15), 3
	vsel	%v0, %v3, %v0, %v29
	vl	%v3, 272(%r15), 3
	vsel	%v0, %v3, %v0, %v5
	vl	%v3, 288(%r15), 3
	vsel	%v0, %v3, %v0, %v6
	vl	%v3, 304(%r15), 3
	vsel	%v0, %v3, %v0, %v7
	vl	%v3, 320(%r15), 3
	vsel	%v0, %v3, %v0, %v16
	vl	%v3, 336(%r15), 3
	vsel	%v0, %v3, %v0, %v17
	vl	%v3, 352(%r15), 3
	vsel	%v0, %v3, %v0, %v18
	vl	%v3, 368(%r15), 3
	vsel	%v0, %v3, %v0, %v20
	vl	%v3, 384(%r15), 3
	vsel	%v0, %v3, %v0, %v21
	vl	%v3, 400(%r15), 3
	vsel	%v0, %v3, %v0, %v22
	vl	%v3, 416(%r15), 3
	vsel	%v0, %v3, %v0, %v23
	vl	%v3, 432(%r15), 3
	vsel	%v0, %v3, %v0, %v24
	vl	%v3, 464(%r15), 3
	vsel	%v0, %v3, %v0, %v25
	vl	%v3, 448(%r15), 3
	vsel	%v2, %v3, %v2, %v10
	vl	%v3, 480(%r15), 3
	vsel	%v2, %v3, %v2, %v8
	ld	%f8, 824(%r15)
	ld	%f9, 816(%r15)
	ld	%f10, 808(%r15)
	ld	%f11, 800(%r15)
	ld	%f12, 792(%r15)
	ld	%f13, 784(%r15)
	ld	%f14, 776(%r15)
	ld	%f15, 768(%r15)
	vst	%v4, 48(%r2), 3
	vl	%v3, 496(%r15), 3
	vsel	%v2, %v3, %v2, %v31
	vl	%v3, 512(%r15), 3
	vsel	%v2, %v3, %v2, %v29
	vl	%v3, 528(%r15), 3
	vsel	%v2, %v3, %v2, %v5
	vl	%v3, 544(%r15), 3
	vsel	%v2, %v3, %v2, %v6
	vl	%v3, 560(%r15), 3
	vsel	%v2, %v3, %v2, %v7
	vl	%v3, 576(%r15), 3
	vsel	%v2, %v3, %v2, %v16
	vl	%v3, 592(%r15), 3
	vsel	%v2, %v3, %v2, %v17
	vl	%v3, 608(%r15), 3
	vsel	%v2, %v3, %v2, %v18
	vl	%v3, 624(%r15), 3
	vsel	%v2, %v3, %v2, %v20
	vl	%v3, 640(%r15), 3
	vsel	%v2, %v3, %v2, %v21
	vl	%v3, 656(%r15), 3
	vsel	%v2, %v3, %v2, %v22
	vl	%v3, 672(%r15), 3
	vsel	%v2, %v3, %v2, %v23
	vl	%v3, 688(%r15), 3
	vsel	%v2, %v3, %v2, %v24
	vl	%v3, 704(%r15), 3
	vsel	%v2, %v3, %v2, %v25
	vst	%v2, 96(%r2), 3
	vst	%v0, 112(%r2), 3
	vst	%v1, 128(%r2), 3
	aghi	%r15, 832
	br	%r14
.Lpqz_0_2_0_p256_func_end3:
	.size	pqz_0_2_0_p256_look_up, .Lpqz_0_2_0_p256_func_end3-pqz_0_2_0_p256_look_up
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI4_0:
	.quad	844424930131961
	.quad	844424930131965
.Lpqz_0_2_0_p256_CPI4_1:
	.quad	562949953421316
	.quad	562949953421310
.Lpqz_0_2_0_p256_CPI4_2:
	.quad	844394865360901
	.quad	458749
.Lpqz_0_2_0_p256_CPI4_3:
	.byte	0
	.byte	0
	.byte	255
	.byte	254
	.byte	255
	.byte	255
	.byte	255
	.byte	255
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	255
	.byte	255
.Lpqz_0_2_0_p256_CPI4_4:
	.byte	0
	.byte	0
	.byte	0
	.byte	1
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.byte	0
	.section	.text.pqz_0_2_0_p256_look_up_base,"ax",@progbits
	.globl	pqz_0_2_0_p256_look_up_base
	.hidden	pqz_0_2_0_p256_look_up_base
	.p2align	4
	.type	pqz_0_2_0_p256_look_up_base,@function
pqz_0_2_0_p256_look_up_base:
	.cfi_startproc
	aghi	%r15, -24
	.cfi_def_cfa_offset 184
	std	%f8, 16(%r15)
	std	%f9, 8(%r15)
	std	%f10, 0(%r15)
	.cfi_offset %f8, -168
	.cfi_offset %f9, -176
	.cfi_offset %f10, -184
	clgfi	%r3, 12
	locghihe	%r3, 12
	mghi	%r3, 1536
	vlvgp	%v0, %r4, %r4
	vesrag	%v16, %v0, 63
	vlpg	%v25, %v0
	vrepig	%v0, 1
	larl	%r0, pqz_0_2_0_p256__RNvNtNtCscD5qZyE5nUN_11pqz_kernels4p2565table4BASE
	agr	%r3, %r0
	vceqg	%v0, %v25, %v0
	vl	%v2, 0(%r3)
	vgbm	%v1, 0
	vsel	%v3, %v2, %v1, %v0
	vl	%v2, 16(%r3)
	vsel	%v4, %v2, %v1, %v0
	vl	%v2, 32(%r3)
	vsel	%v5, %v2, %v1, %v0
	vrepig	%v2, 2
	vceqg	%v2, %v25, %v2
	vl	%v6, 96(%r3)
	vsel	%v6, %v6, %v3, %v2
	vl	%v3, 112(%r3)
	vsel	%v4, %v3, %v4, %v2
	vl	%v3, 128(%r3)
	vsel	%v5, %v3, %v5, %v2
	vrepig	%v3, 3
	vceqg	%v3, %v25, %v3
	vl	%v7, 192(%r3)
	vsel	%v6, %v7, %v6, %v3
	vl	%v7, 208(%r3)
	vsel	%v7, %v7, %v4, %v3
	vl	%v4, 224(%r3)
	vsel	%v5, %v4, %v5, %v3
	vrepig	%v4, 4
	vceqg	%v4, %v25, %v4
	vl	%v17, 288(%r3)
	vsel	%v6, %v17, %v6, %v4
	vl	%v17, 304(%r3)
	vsel	%v7, %v17, %v7, %v4
	vl	%v17, 320(%r3)
	vsel	%v17, %v17, %v5, %v4
	vrepig	%v5, 5
	vceqg	%v5, %v25, %v5
	vl	%v18, 384(%r3)
	vsel	%v18, %v18, %v6, %v5
	vl	%v6, 400(%r3)
	vsel	%v7, %v6, %v7, %v5
	vl	%v6, 416(%r3)
	vsel	%v17, %v6, %v17, %v5
	vrepig	%v6, 6
	vceqg	%v6, %v25, %v6
	vl	%v19, 480(%r3)
	vsel	%v18, %v19, %v18, %v6
	vl	%v19, 496(%r3)
	vsel	%v19, %v19, %v7, %v6
	vl	%v7, 512(%r3)
	vsel	%v17, %v7, %v17, %v6
	vrepig	%v7, 7
	vceqg	%v7, %v25, %v7
	vl	%v20, 576(%r3)
	vsel	%v18, %v20, %v18, %v7
	vl	%v20, 592(%r3)
	vsel	%v19, %v20, %v19, %v7
	larl	%r1, .Lpqz_0_2_0_p256_CPI4_0
	vl	%v20, 608(%r3)
	vsel	%v20, %v20, %v17, %v7
	vrepig	%v17, 8
	vceqg	%v17, %v25, %v17
	vl	%v21, 672(%r3)
	vsel	%v21, %v21, %v18, %v17
	vl	%v18, 688(%r3)
	vsel	%v19, %v18, %v19, %v17
	vl	%v18, 704(%r3)
	vsel	%v20, %v18, %v20, %v17
	vrepig	%v18, 9
	vceqg	%v18, %v25, %v18
	vl	%v22, 768(%r3)
	vsel	%v21, %v22, %v21, %v18
	vl	%v22, 784(%r3)
	vsel	%v22, %v22, %v19, %v18
	vl	%v19, 800(%r3)
	vsel	%v20, %v19, %v20, %v18
	vrepig	%v19, 10
	vceqg	%v19, %v25, %v19
	vl	%v23, 864(%r3)
	vsel	%v21, %v23, %v21, %v19
	vl	%v23, 880(%r3)
	vsel	%v22, %v23, %v22, %v19
	vl	%v23, 896(%r3)
	vsel	%v23, %v23, %v20, %v19
	vrepig	%v20, 11
	vceqg	%v20, %v25, %v20
	vl	%v24, 960(%r3)
	vsel	%v24, %v24, %v21, %v20
	vl	%v21, 976(%r3)
	vsel	%v22, %v21, %v22, %v20
	vl	%v21, 992(%r3)
	vsel	%v23, %v21, %v23, %v20
	vrepig	%v21, 12
	vceqg	%v21, %v25, %v21
	vl	%v26, 1056(%r3)
	vsel	%v24, %v26, %v24, %v21
	vl	%v26, 1072(%r3)
	vsel	%v26, %v26, %v22, %v21
	vl	%v22, 1088(%r3)
	vsel	%v23, %v22, %v23, %v21
	vrepig	%v22, 13
	vceqg	%v22, %v25, %v22
	vl	%v27, 1152(%r3)
	vsel	%v24, %v27, %v24, %v22
	vl	%v27, 1168(%r3)
	vsel	%v26, %v27, %v26, %v22
	vl	%v27, 1184(%r3)
	vsel	%v27, %v27, %v23, %v22
	vrepig	%v23, 14
	vceqg	%v23, %v25, %v23
	vl	%v28, 1248(%r3)
	vsel	%v28, %v28, %v24, %v23
	vl	%v24, 1264(%r3)
	vsel	%v26, %v24, %v26, %v23
	vl	%v24, 1280(%r3)
	vsel	%v27, %v24, %v27, %v23
	vrepig	%v24, 15
	vceqg	%v24, %v25, %v24
	vl	%v29, 1344(%r3)
	vsel	%v28, %v29, %v28, %v24
	vl	%v29, 1360(%r3)
	vsel	%v29, %v29, %v26, %v24
	vl	%v26, 1376(%r3)
	vsel	%v30, %v26, %v27, %v24
	vrepig	%v26, 16
	vceqg	%v25, %v25, %v26
	vl	%v26, 1440(%r3)
	vsel	%v26, %v26, %v28, %v25
	vl	%v27, 1456(%r3)
	vsel	%v27, %v27, %v29, %v25
	vl	%v28, 1472(%r3)
	vsel	%v28, %v28, %v30, %v25
	vl	%v29, 80(%r3)
	vsel	%v29, %v29, %v1, %v0
	vl	%v30, 176(%r3)
	vsel	%v29, %v30, %v29, %v2
	vl	%v30, 272(%r3)
	vsel	%v29, %v30, %v29, %v3
	vl	%v30, 368(%r3)
	vsel	%v29, %v30, %v29, %v4
	vl	%v30, 464(%r3)
	vsel	%v29, %v30, %v29, %v5
	vl	%v30, 560(%r3)
	vsel	%v29, %v30, %v29, %v6
	vl	%v30, 656(%r3)
	vsel	%v29, %v30, %v29, %v7
	vl	%v30, 752(%r3)
	vsel	%v29, %v30, %v29, %v17
	vl	%v30, 848(%r3)
	vsel	%v29, %v30, %v29, %v18
	vl	%v30, 944(%r3)
	vsel	%v29, %v30, %v29, %v19
	vl	%v30, 1040(%r3)
	vsel	%v29, %v30, %v29, %v20
	vl	%v30, 1136(%r3)
	vsel	%v29, %v30, %v29, %v21
	vl	%v30, 1232(%r3)
	vsel	%v29, %v30, %v29, %v22
	vl	%v30, 1328(%r3)
	vsel	%v29, %v30, %v29, %v23
	vl	%v30, 1424(%r3)
	vsel	%v29, %v30, %v29, %v24
	vl	%v30, 1520(%r3)
	vsel	%v29, %v30, %v29, %v25
	vl	%v30, 64(%r3)
	vsel	%v30, %v30, %v1, %v0
	vl	%v31, 160(%r3)
	vsel	%v30, %v31, %v30, %v2
	vl	%v31, 256(%r3)
	vsel	%v30, %v31, %v30, %v3
	vl	%v31, 352(%r3)
	vsel	%v30, %v31, %v30, %v4
	vl	%v31, 448(%r3)
	vsel	%v30, %v31, %v30, %v5
	vl	%v31, 544(%r3)
	vsel	%v30, %v31, %v30, %v6
	vl	%v31, 640(%r3)
	vsel	%v30, %v31, %v30, %v7
	vl	%v31, 736(%r3)
	vsel	%v30, %v31, %v30, %v17
	vl	%v31, 832(%r3)
	vsel	%v30, %v31, %v30, %v18
	vl	%v31, 928(%r3)
	vsel	%v30, %v31, %v30, %v19
	vl	%v31, 1024(%r3)
	vsel	%v30, %v31, %v30, %v20
	vl	%v31, 1120(%r3)
	vsel	%v30, %v31, %v30, %v21
	vl	%v31, 1216(%r3)
	vsel	%v30, %v31, %v30, %v22
	vl	%v31, 1312(%r3)
	vsel	%v30, %v31, %v30, %v23
	vl	%v31, 1408(%r3)
	vsel	%v30, %v31, %v30, %v24
	vl	%v31, 1504(%r3)
	vsel	%v30, %v31, %v30, %v25
	vl	%v31, 48(%r3)
	vsel	%v31, %v31, %v1, %v0
	vl	%v8, 144(%r3)
	vsel	%v31, %v8, %v31, %v2
	vl	%v8, 240(%r3)
	vsel	%v31, %v8, %v31, %v3
	vl	%v8, 336(%r3)
	vsel	%v31, %v8, %v31, %v4
	vl	%v8, 432(%r3)
	vsel	%v31, %v8, %v31, %v5
	vl	%v8, 528(%r3)
	vsel	%v31, %v8, %v31, %v6
	vl	%v8, 624(%r3)
	vsel	%v31, %v8, %v31, %v7
	vl	%v8, 720(%r3)
	vsel	%v31, %v8, %v31, %v17
	vl	%v8, 816(%r3)
	vsel	%v31, %v8, %v31, %v18
	vl	%v8, 912(%r3)
	vsel	%v31, %v8, %v31, %v19
	vl	%v8, 1008(%r3)
	vsel	%v31, %v8, %v31, %v20
	vl	%v8, 1104(%r3)
	vsel	%v31, %v8, %v31, %v21
	vl	%v8, 1200(%r3)
	vsel	%v31, %v8, %v31, %v22
	vl	%v8, 1296(%r3)
	vsel	%v31, %v8, %v31, %v23
	vl	%v8, 1392(%r3)
	vsel	%v31, %v8, %v31, %v24
	vl	%v8, 1488(%r3)
	vsel	%v31, %v8, %v31, %v25
	vl	%v8, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI4_1
	vsg	%v8, %v8, %v31
	vsel	%v31, %v8, %v31, %v16
	vl	%v9, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI4_2
	vsg	%v9, %v9, %v30
	vsel	%v30, %v9, %v30, %v16
	vl	%v10, 0(%r1), 3
	vsg	%v10, %v10, %v29
	vsel	%v16, %v10, %v29, %v16
	larl	%r1, .Lpqz_0_2_0_p256_CPI4_3
	ld	%f8, 16(%r15)
	ld	%f9, 8(%r15)
	ld	%f10, 0(%r15)
	vst	%v16, 80(%r2), 3
	vl	%v16, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI4_4
	vst	%v26, 0(%r2), 3
	vsel	%v26, %v16, %v1, %v0
	vsel	%v26, %v16, %v26, %v2
	vsel	%v26, %v16, %v26, %v3
	vsel	%v26, %v16, %v26, %v4
	vsel	%v26, %v16, %v26, %v5
	vsel	%v26, %v16, %v26, %v6
	vsel	%v26, %v16, %v26, %v7
	vsel	%v26, %v16, %v26, %v17
	vsel	%v26, %v16, %v26, %v18
	vsel	%v26, %v16, %v26, %v19
	vsel	%v26, %v16, %v26, %v20
	vsel	%v26, %v16, %v26, %v21
	vsel	%v26, %v16, %v26, %v22
	vsel	%v26, %v16, %v26, %v23
	vsel	%v26, %v16, %v26, %v24
	vsel	%v16, %v16, %v26, %v25
	vgbm	%v26, 12351
	vst	%v27, 16(%r2), 3
	vsel	%v27, %v26, %v1, %v0
	vsel	%v27, %v26, %v27, %v2
	vsel	%v27, %v26, %v27, %v3
	vsel	%v27, %v26, %v27, %v4
	vsel	%v27, %v26, %v27, %v5
	vsel	%v27, %v26, %v27, %v6
	vsel	%v27, %v26, %v27, %v7
	vsel	%v27, %v26, %v27, %v17
	vsel	%v27, %v26, %v27, %v18
	vsel	%v27, %v26, %v27, %v19
	vsel	%v27, %v26, %v27, %v20
	vsel	%v27, %v26, %v27, %v21
	vsel	%v27, %v26, %v27, %v22
	vsel	%v27, %v26, %v27, %v23
	vsel	%v27, %v26, %v27, %v24
	vsel	%v26, %v26, %v27, %v25
	vst	%v28, 32(%r2), 3
	vst	%v31, 48(%r2), 3
	vst	%v30, 64(%r2), 3
	vl	%v27, 0(%r1), 3
	vsel	%v0, %v27, %v1, %v0
	vsel	%v0, %v27, %v0, %v2
	vsel	%v0, %v27, %v0, %v3
	vsel	%v0, %v27, %v0, %v4
	vsel	%v0, %v27, %v0, %v5
	vsel	%v0, %v27, %v0, %v6
	vsel	%v0, %v27, %v0, %v7
	vsel	%v0, %v27, %v0, %v17
	vsel	%v0, %v27, %v0, %v18
	vsel	%v0, %v27, %v0, %v19
	vsel	%v0, %v27, %v0, %v20
	vsel	%v0, %v27, %v0, %v21
	vsel	%v0, %v27, %v0, %v22
	vsel	%v0, %v27, %v0, %v23
	vsel	%v0, %v27, %v0, %v24
	vsel	%v0, %v27, %v0, %v25
	vst	%v0, 96(%r2), 3
	vst	%v26, 112(%r2), 3
	vst	%v16, 128(%r2), 3
	aghi	%r15, 24
	br	%r14
.Lpqz_0_2_0_p256_func_end4:
	.size	pqz_0_2_0_p256_look_up_base, .Lpqz_0_2_0_p256_func_end4-pqz_0_2_0_p256_look_up_base
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI5_0:
	.quad	844424930131961
	.quad	844424930131965
.Lpqz_0_2_0_p256_CPI5_1:
	.quad	562949953421316
	.quad	562949953421310
.Lpqz_0_2_0_p256_CPI5_2:
	.quad	844394865360901
	.quad	458749
.Lpqz_0_2_0_p256_CPI5_3:
	.quad	281470681743359
	.quad	65535
.Lpqz_0_2_0_p256_CPI5_4:
	.quad	4294967296
	.quad	0
	.section	.text.pqz_0_2_0_p256_look_up_base_vartime,"ax",@progbits
	.globl	pqz_0_2_0_p256_look_up_base_vartime
	.hidden	pqz_0_2_0_p256_look_up_base_vartime
	.p2align	4
	.type	pqz_0_2_0_p256_look_up_base_vartime,@function
pqz_0_2_0_p256_look_up_base_vartime:
	.cfi_startproc
	clgfi	%r3, 12
	locghihe	%r3, 12
	mghi	%r3, 1536
	larl	%r0, pqz_0_2_0_p256__RNvNtNtCscD5qZyE5nUN_11pqz_kernels4p2565table4BASE
	agr	%r3, %r0
	lpgr	%r0, %r4
	aghi	%r0, -1
	risbgn	%r1, %r0, 60, 191, 0
	mghi	%r1, 96
	vl	%v0, 0(%r1,%r3)
	vl	%v1, 16(%r1,%r3)
	vl	%v2, 32(%r1,%r3)
	vl	%v4, 80(%r1,%r3)
	vl	%v5, 64(%r1,%r3)
	vl	%v6, 48(%r1,%r3)
	larl	%r1, .Lpqz_0_2_0_p256_CPI5_0
	vl	%v7, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI5_1
	srag	%r0, %r4, 63
	vl	%v16, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI5_2
	vlvgp	%v3, %r0, %r0
	vl	%v17, 0(%r1), 3
	cghi	%r4, 0
	lghi	%r0, 0
	larl	%r1, .Lpqz_0_2_0_p256_CPI5_3
	vst	%v1, 16(%r2), 3
	locghie	%r0, -1
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI5_4
	vst	%v2, 32(%r2), 3
	vl	%v2, 0(%r1), 3
	vst	%v0, 0(%r2), 3
	vlvgp	%v0, %r0, %r0
	vsg	%v7, %v7, %v6
	vsg	%v16, %v16, %v5
	vsg	%v17, %v17, %v4
	vsel	%v6, %v7, %v6, %v3
	vsel	%v5, %v16, %v5, %v3
	vsel	%v3, %v17, %v4, %v3
	vst	%v3, 80(%r2), 3
	vgbm	%v3, 12351
	vnc	%v1, %v1, %v0
	vnc	%v2, %v2, %v0
	vnc	%v0, %v3, %v0
	vst	%v6, 48(%r2), 3
	vst	%v5, 64(%r2), 3
	vst	%v2, 96(%r2), 3
	vst	%v0, 112(%r2), 3
	vst	%v1, 128(%r2), 3
	br	%r14
.Lpqz_0_2_0_p256_func_end5:
	.size	pqz_0_2_0_p256_look_up_base_vartime, .Lpqz_0_2_0_p256_func_end5-pqz_0_2_0_p256_look_up_base_vartime
	.cfi_endproc
	.section	.text.pqz_0_2_0_p256_replace_if,"ax",@progbits
	.globl	pqz_0_2_0_p256_replace_if
	.hidden	pqz_0_2_0_p256_replace_if
	.p2align	4
	.type	pqz_0_2_0_p256_replace_if,@function
pqz_0_2_0_p256_replace_if:
	.cfi_startproc
	vlvgp	%v0, %r4, %r4
	vl	%v1, 48(%r3), 3
	vl	%v2, 48(%r2), 3
	vsel	%v1, %v1, %v2, %v0
	vl	%v2, 64(%r3), 3
	vl	%v3, 64(%r2), 3
	vsel	%v2, %v2, %v3, %v0
	vl	%v3, 80(%r3), 3
	vl	%v4, 80(%r2), 3
	vsel	%v3, %v3, %v4, %v0
	vl	%v4, 32(%r3), 3
	vl	%v5, 32(%r2), 3
	vsel	%v4, %v4, %v5, %v0
	vl	%v5, 16(%r3), 3
	vl	%v6, 16(%r2), 3
	vsel	%v5, %v5, %v6, %v0
	vl	%v6, 0(%r3), 3
	vl	%v7, 0(%r2), 3
	vsel	%v6, %v6, %v7, %v0
	vl	%v7, 128(%r3), 3
	vl	%v16, 128(%r2), 3
	vl	%v17, 112(%r3), 3
	vl	%v18, 112(%r2), 3
	vl	%v19, 96(%r3), 3
	vl	%v20, 96(%r2), 3
	vst	%v6, 0(%r2), 3
	vst	%v5, 16(%r2), 3
	vst	%v4, 32(%r2), 3
	vst	%v1, 48(%r2), 3
	vsel	%v1, %v7, %v16, %v0
	vst	%v2, 64(%r2), 3
	vsel	%v2, %v17, %v18, %v0
	vsel	%v0, %v19, %v20, %v0
	vst	%v3, 80(%r2), 3
	vst	%v0, 96(%r2), 3
	vst	%v2, 112(%r2), 3
	vst	%v1, 128(%r2), 3
	br	%r14
.Lpqz_0_2_0_p256_func_end6:
	.size	pqz_0_2_0_p256_replace_if, .Lpqz_0_2_0_p256_func_end6-pqz_0_2_0_p256_replace_if
	.cfi_endproc
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_CPI7_0:
	.byte	0
	.byte	0
	.byte	10
	.byte	11
	.byte	12
	.byte	13
	.byte	14
	.byte	15
	.byte	0
	.byte	0
	.byte	26
	.byte	27
	.byte	28
	.byte	29
	.byte	30
	.byte	31
	.section	.text.pqz_0_2_0_p256_square_and_multiply,"ax",@progbits
	.globl	pqz_0_2_0_p256_square_and_multiply
	.hidden	pqz_0_2_0_p256_square_and_multiply
	.p2align	4
	.type	pqz_0_2_0_p256_square_and_multiply,@function
pqz_0_2_0_p256_square_and_multiply:
	.cfi_startproc
	vl	%v16, 0(%r3), 3
	vl	%v5, 16(%r3), 3
	vl	%v2, 32(%r3), 3
	cgije	%r4, 0, .Lpqz_0_2_0_p256_BB7_3
	vgbm	%v3, 255
	larl	%r1, .Lpqz_0_2_0_p256_CPI7_0
	vgbm	%v0, 0
	vl	%v1, 0(%r1), 3
.Lpqz_0_2_0_p256_BB7_2:
	vpdi	%v20, %v16, %v16, 4
	vpdi	%v17, %v5, %v5, 4
	vpdi	%v6, %v2, %v2, 4
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vpdi	%v18, %v0, %v16, 4
	vpdi	%v19, %v16, %v5, 4
	vpdi	%v7, %v5, %v2, 4
	vpdi	%v4, %v2, %v0, 4
	vn	%v21, %v20, %v3
	vmslg	%v18, %v21, %v18, %v0, 0
	vmslg	%v16, %v21, %v16, %v0, 4
	vsldb	%v21, %v0, %v18, 10
	vaq	%v16, %v16, %v21
	vperm	%v18, %v18, %v16, %v1
	vmslg	%v21, %v20, %v19, %v0, 4
	vl	%v22, 32(%r1), 3
	vmslg	%v21, %v18, %v22, %v21, 0
	vsldb	%v16, %v0, %v16, 10
	vaq	%v16, %v21, %v16
	vmslg	%v21, %v20, %v5, %v0, 12
	vl	%v22, 48(%r1), 3
	vmslg	%v21, %v18, %v22, %v21, 0
	vsldb	%v22, %v0, %v16, 10
	vaq	%v21, %v21, %v22
	vperm	%v22, %v16, %v21, %v1
	vmslg	%v16, %v20, %v7, %v0, 12
	vn	%v23, %v17, %v3
	vmslg	%v16, %v23, %v19, %v16, 0
	vl	%v19, 64(%r1), 3
	vmslg	%v16, %v18, %v19, %v16, 0
	vl	%v19, 32(%r1), 3
	vmslg	%v16, %v22, %v19, %v16, 0
	vsldb	%v19, %v0, %v21, 10
	vaq	%v16, %v16, %v19
	vmslg	%v19, %v20, %v2, %v0, 12
	vmslg	%v5, %v23, %v5, %v19, 4
	vl	%v19, 80(%r1), 3
	vmslg	%v5, %v18, %v19, %v5, 0
	vl	%v19, 48(%r1), 3
	vmslg	%v5, %v22, %v19, %v5, 0
	vsldb	%v19, %v0, %v16, 10
	vaq	%v5, %v5, %v19
	vperm	%v19, %v16, %v5, %v1
	vmslg	%v16, %v20, %v4, %v0, 12
	vmslg	%v16, %v17, %v7, %v16, 4
	vl	%v20, 96(%r1), 3
	vmslg	%v16, %v18, %v20, %v16, 0
	vl	%v18, 64(%r1), 3
	vmslg	%v16, %v22, %v18, %v16, 0
	vl	%v18, 32(%r1), 3
	vmslg	%v16, %v19, %v18, %v16, 0
	vsldb	%v5, %v0, %v5, 10
	vaq	%v5, %v16, %v5
	vmslg	%v16, %v17, %v2, %v0, 12
	vl	%v18, 80(%r1), 3
	vmslg	%v16, %v22, %v18, %v16, 0
	vl	%v18, 48(%r1), 3
	vmslg	%v16, %v19, %v18, %v16, 0
	vsldb	%v18, %v0, %v5, 10
	vaq	%v18, %v16, %v18
	vperm	%v16, %v5, %v18, %v1
	vmslg	%v5, %v17, %v4, %v0, 12
	vn	%v17, %v6, %v3
	vmslg	%v5, %v17, %v7, %v5, 0
	vl	%v7, 96(%r1), 3
	vmslg	%v5, %v22, %v7, %v5, 0
	vl	%v7, 64(%r1), 3
	vmslg	%v5, %v19, %v7, %v5, 0
	vsldb	%v7, %v0, %v18, 10
	vaq	%v5, %v5, %v7
	vmslg	%v2, %v17, %v2, %v0, 4
	vl	%v7, 80(%r1), 3
	vmslg	%v2, %v19, %v7, %v2, 0
	vsldb	%v7, %v0, %v5, 10
	vaq	%v2, %v2, %v7
	vperm	%v5, %v5, %v2, %v1
	vmslg	%v4, %v6, %v4, %v0, 4
	vl	%v6, 96(%r1), 3
	vmslg	%v4, %v19, %v6, %v4, 0
	vsldb	%v2, %v0, %v2, 10
	vaq	%v2, %v4, %v2
	vsldb	%v4, %v0, %v2, 10
	vperm	%v2, %v2, %v4, %v1
	brctg	%r4, .Lpqz_0_2_0_p256_BB7_2
.Lpqz_0_2_0_p256_BB7_3:
	vl	%v18, 0(%r5), 3
	vl	%v7, 16(%r5), 3
	vl	%v3, 32(%r5), 3
	larl	%r1, .Lpqz_0_2_0_p256_CPI7_0
	vgbm	%v0, 0
	vl	%v1, 0(%r1), 3
	larl	%r1, .Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0
	vpdi	%v21, %v0, %v18, 4
	vpdi	%v17, %v18, %v7, 4
	vpdi	%v6, %v7, %v3, 4
	vpdi	%v4, %v3, %v0, 4
	vpdi	%v19, %v16, %v16, 4
	vpdi	%v5, %v5, %v5, 4
	vpdi	%v2, %v2, %v2, 4
	vmslg	%v16, %v19, %v21, %v0, 0
	vmslg	%v20, %v19, %v18, %v0, 0
	vsldb	%v22, %v0, %v16, 10
	vaq	%v22, %v20, %v22
	vperm	%v20, %v16, %v22, %v1
	vmslg	%v16, %v19, %v17, %v0, 0
	vmslg	%v16, %v5, %v21, %v16, 0
	vl	%v23, 32(%r1), 3
	vmslg	%v16, %v20, %v23, %v16, 0
	vsldb	%v22, %v0, %v22, 10
	vaq	%v16, %v16, %v22
	vmslg	%v22, %v19, %v7, %v0, 0
	vmslg	%v22, %v5, %v18, %v22, 0
	vl	%v23, 48(%r1), 3
	vmslg	%v22, %v20, %v23, %v22, 0
	vsldb	%v23, %v0, %v16, 10
	vaq	%v22, %v22, %v23
	vperm	%v16, %v16, %v22, %v1
	vmslg	%v23, %v19, %v6, %v0, 0
	vmslg	%v23, %v5, %v17, %v23, 0
	vmslg	%v21, %v2, %v21, %v23, 0
	vl	%v23, 64(%r1), 3
	vmslg	%v21, %v20, %v23, %v21, 0
	vl	%v23, 32(%r1), 3
	vmslg	%v21, %v16, %v23, %v21, 0
	vsldb	%v22, %v0, %v22, 10
	vaq	%v21, %v21, %v22
	vmslg	%v22, %v19, %v3, %v0, 0
	vmslg	%v22, %v5, %v7, %v22, 0
	vmslg	%v18, %v2, %v18, %v22, 0
	vl	%v22, 80(%r1), 3
	vmslg	%v18, %v20, %v22, %v18, 0
	vl	%v22, 48(%r1), 3
	vmslg	%v18, %v16, %v22, %v18, 0
	vsldb	%v22, %v0, %v21, 10
	vaq	%v22, %v18, %v22
	vperm	%v18, %v21, %v22, %v1
	vmslg	%v19, %v19, %v4, %v0, 0
	vmslg	%v19, %v5, %v6, %v19, 0
	vmslg	%v17, %v2, %v17, %v19, 0
	vl	%v19, 96(%r1), 3
	vmslg	%v17, %v20, %v19, %v17, 0
	vl	%v19, 64(%r1), 3
	vmslg	%v17, %v16, %v19, %v17, 0
	vl	%v19, 32(%r1), 3
	vmslg	%v17, %v18, %v19, %v17, 0
	vsldb	%v19, %v0, %v22, 10
	vaq	%v17, %v17, %v19
	vmslg	%v19, %v5, %v3, %v0, 0
	vmslg	%v7, %v2, %v7, %v19, 0
	vl	%v19, 80(%r1), 3
	vmslg	%v7, %v16, %v19, %v7, 0
	vl	%v19, 48(%r1), 3
	vmslg	%v7, %v18, %v19, %v7, 0
	vsldb	%v19, %v0, %v17, 10
	vaq	%v7, %v7, %v19
	vmslg	%v5, %v5, %v4, %v0, 0
	vmslg	%v5, %v2, %v6, %v5, 0
	vl	%v6, 96(%r1), 3
	vperm	%v17, %v17, %v7, %v1
	vmslg	%v5, %v16, %v6, %v5, 0
	vl	%v6, 64(%r1), 3
	vmslg	%v5, %v18, %v6, %v5, 0
	vsldb	%v6, %v0, %v7, 10
	vaq	%v5, %v5, %v6
	vmslg	%v3, %v2, %v3, %v0, 0
	vl	%v6, 80(%r1), 3
	vmslg	%v3, %v18, %v6, %v3, 0
	vsldb	%v6, %v0, %v5, 10
	vaq	%v3, %v3, %v6
	vperm	%v5, %v5, %v3, %v1
	vmslg	%v2, %v2, %v4, %v0, 0
	vl	%v4, 96(%r1), 3
	vmslg	%v2, %v18, %v4, %v2, 0
	vsldb	%v3, %v0, %v3, 10
	vaq	%v2, %v2, %v3
	vsldb	%v0, %v0, %v2, 10
	vperm	%v0, %v2, %v0, %v1
	vst	%v17, 0(%r2), 3
	vst	%v5, 16(%r2), 3
	vst	%v0, 32(%r2), 3
	br	%r14
.Lpqz_0_2_0_p256_func_end7:
	.size	pqz_0_2_0_p256_square_and_multiply, .Lpqz_0_2_0_p256_func_end7-pqz_0_2_0_p256_square_and_multiply
	.cfi_endproc
	.type	.Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0,@object
	.section	.rodata.pqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0,"a",@progbits
	.p2align	3, 0x0
.Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0:
	.ascii	"\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\001\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\001\000\000\377\377\000\000\000\001\000\000\000\000\000\000\000\000\000\000\000\000\000\000\377\377\000\000\377\377\000\000\000\001\000\000\000\000\000\000\000\000\000\000\000\000\000\000\377\377"
	.size	.Lpqz_0_2_0_p256_anon.bab41e4dea0661ee01d93fbebe866cf8.0, 112
	.type	pqz_0_2_0_p256__RNvNtNtCscD5qZyE5nUN_11pqz_kernels4p2565table4BASE,@object
	.section	.rodata._RNvNtNtCscD5qZyE5nUN_11pqz_kernels4p2565table4BASE,"a",@progbits
	.p2align	3, 0x0
pqz_0_2_0_p256__RNvNtNtCscD5qZyE5nUN_11pqz_kernels4p2565table4BASE:
	.ascii	"\000\000\024<\030\220_v\000\000y\3470\324\030\251\000\000\225\374G]V\213\000\000wb%\020u\272\000\000\265<ak\023\265\000\000\000\000\000\000\275\307\000\000V\n\205q\377\030\000\000\335\362SW\316\225\000\000\270\3444\247\345D\000\000\335!\363%\213J\000\000\\\235Mv\207p\000\000\000\000\000\000\252\372\000\000\326M\366\2732\345\000\000\205\000F\324\020\335\000\000\343\300\255xO\230\000\000\215\024\220\331\252j\000\000m\037|f\322\036\000\000\000\000\000\0004\212\000\000\341\245x\305wQ\000\000/6H\323a\276\000\000\327\313r]\370\247\000\000\222\004-\276\025,\000\000\001\213\240\343\203\275\000\000\000\000\000\000\203!\000\000\301'&\223j?\000\000\377\254?\220N\353\000\000\370I\341\352\027\274\000\000\207\313\274\230\260'\000\000\336\275@\032\r\236\000\000\000\000\000\000\335\222\000\000\247\353\325\360j*\000\000\260L\\\037\311\203\000\000G\2542q\223\360\000\000\032.\351\216X>\000\00060\242\221\236\007\000\000\000\000\000\000\273x\000\000\215\314Wsb\365\000\000t\260\265\rF\221\000\000\246\355n\260^~\000\000\350\020\n\362FP\000\000z_\265gI\267\000\000\000\000\000\000\231#\000\000\253\246\204\261L9\000\000-\226\362L\344\313\000\000\204qv%\250\016\000\000\345\335\322.\027b\000\000\004\233\346\272\352\245\000\000\000\000\000\000\321\f\000\000a\365\311\007\226\006\000\000\276\033\212\256\304\\\000\000d\231\313\261\275w\000\000\320v\302\f\220\354\000\000\271\315\313\025\037\244\000\000\000\000\000\000R\f\000\000O\020s\240v\273\000\000\3530\233J\347\272\000\000h\357rK\021p\000\000~z\037hs\305\000\000_\320\301\2402\314\000\000\000\000\000\000\241r\000\000fJ\023\007KY\000\000@9G7>w\000\000tO!e\242\345\000\000[\027\243\255U\256\000\000\201\314\302\003J\301\000\000\000\000\000\000g(\000\000\344K\244\311\221m\000\000\223\323b \323w\000\000+S\t5\203H\000\000\357c\237\021)\234\000\000\210\314O[B\337\000\000\000\000\000\000\356\321\000\000;O\023\272Q\031\000\000\007F5N\240\027\000\000\002\023\276\201\257\336\000\000\f#\273\b+\322\000\000\217\034\340\204Y\234\000\000\000\000\000\000\326\314\000\000\235M\352\355\331\026\000\000(G\3200?[\000\000\362\361r\270\242\307\000\000w\311A\225gB\000\000\341}\004\245b\306\000\000\000\000\000\000Y\021\000\000\247\217\267c\211\037\000\000'\361L\321\224\231\000\000\265\304\2707\2536\000\000\360,\374kF*\000\000\254+\330-g\013\000\000\000\000\000\000i\310\000\000IwV\354\022\362\000\000\365\235\243\251S-\000\0002}x\262\247#\000\000\276`\273\360!\343\000\000\362g\273Ph\222\000\000\000\000\000\000\315\362\000\000 \350\340[0\201\000\000u\311n\217&N\000\000\277\354yLw\300\000\000D\310\353\000\253\346\000\000\021\353Lek\203\000\000\000\000\000\000\321 \000\0003\024\bfY\316\000\000\036\267wz\244_\000\000{\355\305\366\354\025\000\000\210\261/\032V\257\000\000\271i#\007\247\314\000\000\000\000\000\000\005\351\000\000\036\310\314a\311G\000\000,\030\333\321\235\302\000\000\206\211Cm\267\362\000\000H%\013I\230\371\000\000\013\325\247\033c\217\000\000\000\000\000\000\361\025\000\000\236vxq\232U\000\000\f+@x\200\335\000\000\211\220\277\316#\263\000\000w\233\345\322\304:\000\000\345\t\347\013\223\020\000\000\000\000\000\000c\254\000\000\344\004>p\220\361\000\000\352}&\nbE\000\000\007\2250\017N\357\000\000\215\254\032\265\235\344\000\000!c\341\203\023$\000\000\000\000\000\000\243\r\000\000N\210h\223\000$\000\000\032v\205a+\224\000\000\223\236|\354a\244\000\000\036\255d=%\017\000\000\270\261\243z\252e\000\000\000\000\000\000I\270\000\000whN\341\337x\000\000\004\267\032\247\322i\000\000\336\365{Rz\273\000\000\35678^\253\336\000\000\300\315\325'\363%\000\000\000\000\000\000\032e\000\000[C\177\365|\225\000\000\f\254\022\331\034\273\000\000\322\366J\223\331\242\000\000\212\336mf\027\016\000\000\007^\250-\020e\000\000\000\000\000\000\323\031\000\000\327\ts\204w\254\000\000\314\304%cK.\000\000gi\021\353[a\000\000U\236\230\021\0165\000\000/\005I8\\\223\000\000\000\000\000\000\307\032\000\000\341\177\373\300\207j\000\0005u+\220\300\016\000\000\203\217xnKy\000\000\275\037[\301ht\000\000?\000\201\017\334\270\000\000\000\000\000\000\305\250\000\000fJ\372\256s3\000\000\242B\243[\260\317\000\000H\366\204\350\224\260\000\000\306\203&`\022n\000\000:`\034iL!\000\000\000\000\000\000\367\301\000\000Xk\025'\006\334\000\000'\265-\267\231]\000\000V\236m\3730\346\000\000*e\347\333\276)\000\000\"\227\323\275\022b\000\000\000\000\000\000C\321\000\000\005[\342\252\016C\000\000r\274\330\267\274`\000\000#\355t8p\b\000\000\344\201\223p\003\314\000\000\350L\013\211e\341\000\000\000\000\000\000\355}\000\000\304] B\027\n\000\000@\270ROc\203\000\0005T\"b\004\033\000\000w\212G\227\327f\000\000\304\376D\255\217\324\000\000\000\000\000\000\220\273\000\000\373\200T\326<\200\000\000\200\213\013e\013\306\000\000\340t\353'\361\353\000\000,\203\365IX\202\000\000\363\243\201\030\362\374\000\000\000\000\000\000\345\331\000\000?\233d\355\367\262\000\000\362\361\033\326R\242\000\000\303\030\346\035m\325\000\000\261X\016\2366p\000\000\331\321\360\326j\211\000\000\000\000\000\000f\335\000\000^ ^n!5\000\000\247\250tjXL\000\000N\241[nO\000\000\000\271T\214\233&~\000\0004'\372\313\364\232\000\000\000\000\000\000\252>\000\000\223no\357Nb\000\000\3371\314j\214\217\000\000M\004E\322\363z\000\0004^\373\206\212\370\000\000\261,\363\251\274\r\000\000\000\000\000\000)\250\000\000&\b\205\307\210\200\000\000\3666\217\t%r\000\000`\332\215UmF\000\000\372\264\367\254\023\022\000\000p\250\273#\254\273\000\000\000\000\000\000\275\266\000\000\362N\270\035\034\017\000\000L\025\201\377\303\275\000\000u\313=\246\251\231\000\000\241No@[\377\000\000\374\330}\313\2540\000\000\000\000\000\000\272\262\000\000\212\321\031\032\344o\000\000\362\357\342=D*\000\000j|\355\236\334\365\000\000\334\n\245\345\303\201\000\000r\324\220\304I\034\000\000\000\000\000\000+%\000\000\034[\372Js\357\000\000\203f\177\207\000a\000\000\036\327\004\306%Y\000\000\312iYR\203\027\000\000\216\0019Xy\t\000\000\000\000\000\000\356\327\000\000s\017\202\267\232\377\000\000\374\336|\310\364:\000\000o;\260\363\276\017\000\000\255\003$\013\350\233\000\000@\332ElZ*\000\000\000\000\000\000\033v\000\000\345\336;f$\230\000\000V\217(V\226/\000\000\n\333%_m[\000\000J(\250X\fY\000\000c\343\344a%|\000\000\000\000\000\000\356\206\000\000\033j\323\036\305]\000\000H\374N\320\202\335\000\000\2417\224\230>R\000\000\000]j\252W\203\000\000\222\237QE\006=\000\000\000\000\000\000C\215\000\000vAD+\200P\000\000\237\216\323?\216\232\000\000S\354\305b\036*\000\000\354\210t\223bT\000\000\325\266_\223-\224\000\000\000\000\000\000\236\244\000\000vZ$\024X,\000\000\221\343\317\rl9\000\000:\315\210(q\337\000\000\313\225;P\242\333\000\000'F\004z\326\334\000\000\000\000\000\000\363X\000\000\351\250\246r0;\000\000\215\354\213\274`\356\000\000\237\001\314(p\007\000\000e2\365\325T\307\000\000\021\2321\252\245\261\000\000\000\000\000\000u\365\000\000\2709\266\224\017T\000\000F\337X-;\372\000\000N\003x\366\313\212\000\000\024z\033\303\222G\000\000\b\314\200\023g\026\000\000\000\000\000\000\304U\000\000\237%^x\213\363\000\000Ds\216\362\362u\000\000W\211H\241h\323\000\000\007P\303E\235\331\000\000\f\307\311\341,\001\000\000\000\000\000\000\020\232\000\000\005c\024\377\005/\000\0007j\257\250q\234\000\000\322\334\247`\302p\000\000\313u\f\323\315\212\000\000\265\275\033@\326p\000\000\000\000\000\000Y\027\000\000e \206\255q\320\000\000\367P\204\317>-\000\000\360\367\215\241c9\000\000\323\362[\230~\275\000\000J\007m\216\177\"\000\000\000\000\000\000*\002\000\000\312%\222\333\343s\000\000\2509\311\375\375g\000\000bg\316\026\035\351\000\000\016{*e\002>\000\000\300-\2218\304 \000\000\000\000\000\000D\032\000\000 \017y\205\301\221\000\000\366I\201\356d\302\000\000\234\337\n\3011b\000\000?\023g\273\224\373\000\000D\301\207\273X\331\000\000\000\000\000\000\323\244\000\0005r\205\300\343z\000\000\270'\376\222&\364\000\000\253Z\327\301c\336\000\000S\220\224\301\337\323\000\000 \341\253\234\356\300\000\000\000\000\000\000\354#\000\000\232\340c[\224\205\000\000W\\yr{\341\000\0003\226{\261\2420\000\000&\261\377~aj\000\000h\330>\220\037C\000\000\000\000\000\000wf\000\000\357\352\361v\265\273\000\000\310\022<`7\342\000\000\265\001\021\323\341;\000\000\227>J\225\215I\000\000\266\271T\363~\260\000\000\000\000\000\000\251T\000\000\251E\261U\272\203\000\000\034X\372;\202\337\000\000z\225X\216o+\000\000\241+\030|.\262\000\000F<\246p\277\344\000\000\000\000\000\000\223\177\000\000\f\013\225\336OJ\000\000\222\277<\332\332C\000\000\205\r\244\270\213|\000\000\025\2542jG\002\000\000u.3>\241[\000\000\000\000\000\000Aj\000\000\301|\341|\263\031\000\000\260\033\255\t\342e\000\000Tc&\376\205h\000\000\341\372\305\312$\344\000\000J\276\362\301\245#\000\000\000\000\000\000P*\000\000\274\372\260\356QD\000\000\361\245B\007=\231\000\000p<7\320~)\000\000\322E\225iY\333\000\000\nS}V\377\376\000\000\000\000\000\000Y\360\000\000\231O\257\223\003I\000\000\374\005\324Q\342m\000\000b\263c\315\307f\000\000O\2469\261z`\000\000\273\371/\212\352\026\000\000\000\000\000\000\202\310\000\000\354F\210\031\335\226\000\000l\303\222Ct\334\000\000\300,\314\250\331\251\000\000\362l\331\2343\317\000\000\035\036\372w\232\256\000\000\000\000\000\000Y\221\000\000\364'N\263W\353\000\000\tW*\246\bq\000\000\363e\250<\304I\000\000\277\361\365\257\216\f\000\000\346;0\361\321\235\000\000\000\000\000\0006\021\000\000\bai\234\322\265\000\000=\217$\212!\375\000\000\275d28\322\001\000\000\302\342\246\277\255\343\000\000?\024a\271\366\236\000\000\000\000\000\000\222\032\000\000^\217\222\304\236m\000\000\336\274\341\276G\320\000\000\273\023\0260\230\305\000\000\245\205+\b\032O\000\0006\347\004Q\235}\000\000\000\000\000\000\201\213\000\000\367]\377]U\364\000\000\331\320\310\304\206\212\000\000\\\376Fkq\366\000\000\314\201\354\260\3272\000\000z\340\253\351\303\242\000\000\000\000\000\000`u\000\000\240\356\211J\330\247\000\000\2761EA\031w\000\000\304\304\350\325`\037\000\000\371K\264\225P\205\000\000y(\244\b]\030\000\000\000\000\000\000R-\000\000\362\027u\221\n\001\000\000\210\237meS>\000\000\307\344N9$\206\000\000\334+AgqX\000\000/\200\205\326\003\372\000\000\000\000\000\000\371\335\000\000W})\370\276L\000\000\3636\277\007\317\210\000\000RP\272el\202\000\000|\242=\205\"$\000\000\355\244\004\340pA\000\000\000\000\000\000Uy\000\000\377\331\326\256\277W\000\000\373\271\262E!3\000\000\262\360\254`Z\311\000\000\325\241\365*9\250\000\000\235Nq\235\n&\000\000\000\000\000\000z\275\000\000\332\306\000E\325\317\000\0002%z\313v\314\000\0006\354\025A)X\000\000\370\336}\321\257M\000\000Q\345\216d\262\224\000\000\000\000\000\000\210\252\000\000\314a\2172\357\231\000\000\305\036ACQ\372\000\000d}WW6#\000\000\017\370r\355\272\362\000\000\205\362\000\037\202\007\000\000\000\000\000\000\314`\000\000\313\324\303@II\000\000\312\022H\214u\223\000\000l\\?w\346b\000\000\024\353?\026\355&\000\000\371+F\357/d\000\000\000\000\000\000\020\207\000\000\227\235\250\310\277\\\000\000\246\363\325t\300\005\000\000+A\301x#\364\000\000\215\342\354\371\302\007\000\000\363\252S\335\001\372\000\000\000\000\000\000M\335\000\000\361Jq\313\236(\000\000\227\256\345U\021M\000\000JM\213\372NC\000\000,\250T\030\3247\000\000\275\240\003\201$g\000\000\000\000\000\000E\217\000\000\004\226<\247\271J\000\000\t\301g\002\tG\000\000\245\355\257*~\313\000\000\216\335C\230\244\211\000\000\317\340\2106+\032\000\000\000\000\000\000\274\270\000\0006\244\030fn\026\000\000<8]h*\326\000\000p$\360u\361\b\000\000\257\242\031Cg\002\000\000T\263\363\262\367\310\000\000\000\000\000\000yr\000\000\310\341\002\262\243\342\000\000g\222\3755\003i\000\000\252b\267)\340Y\000\000M\002\342\253\222q\000\000Ge\204_\000\317\000\000\000\000\000\000\201\224\000\0007\233\354\355\f\365\000\000\262&\343_\016+\000\000\343\233\351e\2360\000\000;V\001\006==\000\000\345k\277\271\307\324\000\000\000\000\000\000\266H\000\000K;z\243\227\207\000\000E\276\264\312*`\000\000Q\203\277\275\317\333\000\000\227\213\200nV\366\000\000\334\007z\213\302\351\000\000\000\000\000\000\214\177\000\000\372\274O\366\227m\000\000\341?\254*\016\001\000\000\350\244\323\207\002\214\000\000\005!\037\376|n\000\000kW\325\034\355\201\000\000\000\000\000\000k\300\000\000\\9s,\2520\000\000\211\020Py\003`\000\000=\236.\026\037<\000\000\026\2226\204\360\204\000\000\322\303\200G\237\004\000\000\000\000\000\000m6\000\000\001p\342\351B:\000\000\262\350\302pa\026\000\000\210\313`\226xi\000\000\246\355\243\254\303'\000\000p@V\344?T\000\000\000\000\000\000\201\024\000\000C\242\000\221\237M\000\000\335\340I#\026\340\000\000Ra\035B2\274\000\000\3241\353\350\230\244\000\000\n\n\352hV\316\000\000\000\000\000\000\273\207\000\000t\261\357A\236\333\000\000\344$\027\333m\207\000\000'\233i\237D.\000\000:\337\201\352_\305\000\000\033Yuh\241\206\000\000\000\000\000\000\253\244\000\000b\017\321\247\302Q\000\0009\031u\2229\357\000\000(?\243Rgs\000\000\235Am\203\235G\000\000\304\271|\232\315R\000\000\000\000\000\000\373\232\000\000!\217<\322\300\031\000\000F\007n\034\327F\000\000n\347\324:\326e\000\000\240\n\346\037\363\255\000\000\211B\276\3434\033\000\000\000\000\000\000\275\247\000\000\360\017\200\0234C\000\000\372$\320SzJ\000\000\211&J\026\021\321\000\0009\202\030.?\223\000\000\315\211\215\\\327\325\000\000\000\000\000\000\314\330\000\000\311%WLv \000\000\3609q\006\354\207\000\000Y\373\267\211\360<\000\000\307\314\250\265b\275\000\000\200P\220\364\315(\000\000\000\000\000\000\366\353\000\000\345*O\242\bw\000\000ig\323\233\002`\000\000\205\314@\303*\256\000\000!\312yT\324%\000\000`)\275\371\315\216\000\000\000\000\000\000\321\217\000\000\013\276\262'\201d\000\000`\301\357\370\343J\000\000\004\013\322\317n\000\000\000\261\257\204\203V\260\000\000\227wv\226\251\300\000\000\000\000\000\000\247z\000\000j\007\034-(W\000\000\225\276B\342\273\213\000\000t\356\255\366\320\023\000\000\025L\344pd\276\000\000/\301\213\020L\246\000\000\000\000\000\000\365\t\000\000xh'KO\001\000\000\261\372\034WZ\210\000\000\216\013\026\232\371\027\000\000\303N\211g8\337\000\000\026m\261C\003\370\000\000\000\000\000\000\262\230\000\000 \213\310i`\274\000\000Y\310\036\302\301\034\000\000\007\331\205\321\021x\000\000\364\240\211\330$\002\000\000\001-\200\356\212\304\000\000\000\000\000\000\351\241\000\000\223,*\2437\211\000\000\336\021T\375\177\032\000\000\376t\251O\302\216\000\000q\021\300\353\265\027\000\000\324\277\002\272\\\314\000\000\000\000\000\000\2535\000\000U\235\366\303\355\210\000\000?\\\005\264\370\267\000\000\307\254\004\036\244x\000\000VS*\314\013\344\000\000\220\f\346\251Qo\000\000\000\000\000\000\345k\000\000\305\233>\345\001\351\000\000\344c\260\250\364n\000\000\233\024\256\005j\232\000\000\302\334\203kS\035\000\000\200\363\376\206\331\306\000\000\000\000\000\000i\227\000\000\254\0341h,\020\000\000\215\362uEY\"\000\000\357\\s\303\023S\000\000q\336W\304\247\263\000\000,\233]\017\206\004\000\000\000\000\000\000\264\264\000\000]1\234\t!r\000\000\307h$\360K\325\000\000\300\205{\254\372\377\000\000\302\245\b\235\266\321\000\000~\260\225\321\347\221\000\000\000\000\000\000\264W\000\000\304\233\232kb\331\000\000do\226yd$\000\000\337\347\315V\336\360\000\000$\366\213I\370\210\000\000A\371F\301\350\272\000\000\000\000\000\000?\335\000\000\203\313\177\226\247e\000\000\201\264\262m\027\224\000\000\2262\025{S}\000\000\325:\245\037fo\000\000d{R\353\f\177\000\000\000\000\000\000\376\324\000\000\366+\230?\325Y\000\000\205S\323|\005\032\000\000\230\352s\271o=\000\000\260\325\232\241\351\251\000\000\215lHDzF\000\000\000\000\000\000~\357\000\000\230\004\237a\221d\000\000\226p\300\312e\326\000\000\"\335\317Dm\311\000\000_\330b;s+\000\000\250\3468\002zE\000\000\000\000\000\000E\226\000\000\335O\022\024\207\t\000\000\361g\264\340\275\357\000\000\204e\341R\\\370\000\000\247;\276\300i\225\000\000\223*H\216\341\242\000\000\000\000\000\000\2158\000\000\220\006\326\177YR\000\0007\21423\030\226\000\000s\316\013~\372\177\000\000\023\fCa\313M\000\000z|\210\321N\274\000\000\000\000\000\000Ut\000\0008\300\265F`\333\000\0003/\201\b\214\255\000\000~\217\266\220*\007\000\000\r\216'\243G\033\000\000\253\347\241e\336\327\000\000\000\000\000\000\310\261\000\000\215\344IQs\250\000\000\022:\036\021\246\375\000\000\377\352Z&&G\000\000\316j\301|D\333\000\000 \226\373\357E\317\000\000\000\000\000\000\370\262\000\000\352\260\270\006j\335\000\000\353D7CEs\000\000\r\373\031\245\365T\000\000D\335\232\375\021W\000\000\335\016?\323I~\000\000\000\000\000\000\332\f\000\000\360\264FPj\351\000\000\025\371*\330\370\243\000\000H\231\232\\w\271\000\000\372\263\213\200\236\016\000\000k;w|\237\304\000\000\000\000\000\000]R\000\0009\235\244&\327I\000\000B\232i\367\217\312\000\000'\321]\340\344\032\000\000\207\210\365\202\376\236\000\0006\267H>\207\215\000\000\000\000\000\000Q\336\000\000\306m\257\035\rW\000\000\030i\\\002\312\201\000\000\215&\366\024\306\316\000\000\336\377H\272\204\373\000\000/\235\213\035{\377\000\000\000\000\000\000%\212\000\000K\\+\256\366\277\000\000Z\005\225e5,\000\000\0251-\\\315#\000\000\366o\237_I&\000\000AZT\360~b\000\000\000\000\000\000\362\271\000\0005a\275\270<d\000\000\347\346\372e\t\355\000\000\0022\332\222\346\250\000\000\320L\334i\0217\000\000\020yc\231)7\000\000\000\000\000\000\255\300\000\000*\202\241>,8\000\000\236\273(M9\034\000\000HbtD\334\260\000\000\203\361\355\312\274\335\000\000\362\377_0\352\264\000\000\000\000\000\000\n\233\000\000z\207\245+T\f\000\000*\267V\360J\005\000\000U\000\001\211;\214\000\000he\034D\250v\000\000\262\r\235'\246\302\000\000\000\000\000\000\206\241\000\000\177\360\342\006\241\021\000\000\3135\241\250\\\243\000\000O\033\353({~\000\000\025\242a\022\341\240\000\000\270\216A\201u\275\000\000\000\000\000\000\353a\000\000AI|7/\233\000\000<\020\266\004\212B\000\000\365f\370=\375`\000\000G\361\333\270\306\243\000\000m\226B\337s\337\000\000\000\000\000\000OQ\000\000M*\017\273\025\205\000\000\022-\005\265\302\013\000\000\234\364\374\253\024\342\000\000\350\377\311\351\377e\000\000\214\b\335\234\253\243\000\000\000\000\000\000\256S\000\000\232+4.in\000\000\255\327\r\362G1\000\000\272\272\003\035{\002\000\000V\247\263\007K\230\000\000(\236\274\017\013\005\000\000\000\000\000\000s-\000\000\3057\307:\034D\000\000\370KH\367\206J\000\0004\b\337Y\360\371\000\000at\307\256\004q\000\000Lw:\023\225\351\000\000\000\000\000\000S[\000\000\223\354\222\250\302\311\000\000\030\254N\245\377\335\000\000\307V\316Y\265u\000\000\221\303\350?rO\000\000\316\276\r8}\003\000\000\000\000\000\000\2037\000\000\366\336k\267s+\000\000\177.\"\375\217g\000\000\2103l\261\276L\000\000\206>\312\225\253\001\000\000bU\272\265\252\213\000\000\000\000\000\000\235m\000\000\200\316\322\313P{\000\000O\251'\306\221_\000\000\326\321\214\305\237]\000\000EkH\255o\241\000\000\264\243\251\f\rm\000\000\000\000\000\000W&\000\000\327\354\250QC\021\000\000\247,\370*\342U\000\000\\\"\374\017\236\363\000\000}[\nDR\002\000\000\361\352h]\021\034\000\000\000\000\000\000;V\000\000\277\350\022\307\2634\000\000\225\203\025\365\241K\000\000\030&%\213\262\312\000\000f\331P@?6\000\000\240\326\257\353\3607\000\000\000\000\000\000\217\274\000\000\021\235M\311s!\000\000\245E\264\321\347D\000\000\261i4\320\376\306\000\000a\027\374\277L\223\000\000\260\245\337\362\035k\000\000\000\000\000\000\001#\000\000\201\005\360z\364F\000\000\224\300O\205k\370\000\000\033\315*\326\307\331\000\000\263\001:\363E.\000\000ri\033\307\013\n\000\000\000\000\000\000\022\310\000\000Oj\035\330\350^\000\000\275\271\345|\243\322\000\000F\327\325l\277\005\000\000\230\317\273_\212\202\000\000\3559U\344B\017\000\000\000\000\000\000\244\305\000\000B\013kz\373\357\000\000v\362\332B\300\037\000\000Tr\370\305\177\330\000\000\257\365H\365~\360\000\000\2629\023\035\276\220\000\000\000\000\000\000h\253\000\000\322\273/^ib\000\000O\222/\305\026\240\000\000\301k\353\003\3137\000\000W\306,\213\r\\\000\000\317\341b\343e\330\000\000\000\000\000\000,y\000\000\027\227\366H\371\027\000\000\\\025\307\013\365\240\000\000\264LjLh{\000\000\007\037\333R= \000\000\b\221\016H\" \000\000\000\000\000\000\203\270\000\000g\312\266B2\270\000\000\344\005\017\034\361\303\000\000Z\233\022\315\211\305\000\000\341\241\0202\233\310\000\000\306`\3551\221\352\000\000\000\000\000\000cE\000\000\255)w\373\330\335\000\000\365W~\260\026}\000\000\363\001\034\273\261\325\000\000\350)4\213\026\004\000\000\034\036\223\256\273\322\000\000\000\000\000\000\271a\000\000\247\375\216\265r\331\000\0001\361H\002\374\360\000\000\007\210\305\323=E\000\000\231R\264\230B\375\000\000\304\331\343\"\032\224\000\000\000\000\000\000\226a\000\000J\210\267ok\333\000\000\340\242\244LM\031\000\000?\331\002\222\022\213\000\000\370\210\256\374\322\266\000\000\205\353\301\200Z\355\000\000\000\000\000\000\001\367\000\000C\356\311\241\220J\000\000\242\367\223,h\257\000\000F\215\246\233ps\000\000/\260a\365U\002\000\000\245\367\034;\007E\000\000\000\000\000\000\362i\000\000V\244\372\027\b\037\000\000\323\257S\215G\f\000\000\274^\037&\204\316\000\000 \020\216\363\025\232\000\000y\2260 \034@\000\000\000\000\000\000\034V\000\000\266|\211C\271\262\000\000\037\342\251\262\264\264\000\000\r\360^\276LR\000\000\274\200X\330\301\321\000\000\311m\024 \362J\000\000\000\000\000\000\372m\000\000\357\004\2134\245e\000\000\220\356\331\024;=\000\000:\241\301\262\320\232\000\000{\274\220@\205\253\000\000\003_\325+/e\000\000\000\000\000\000m\374\000\000}\220-p,\373\000\000\\\030\254\370\216/\000\0003\327JN\005\322\000\000\322\353^\351\375\277\000\000>\017\334\230/\334\000\000\000\000\000\000\340\220\000\000\214\350\235\320\375\217\000\000\266\340\353\333\205\310\000\000\316;\2000\330\210\000\000Vs3\254#\243\000\000\330\371\222pc\377\000\000\000\000\000\000\263O\000\000z\252\313\346\206\215\000\000\262\262a\007\230\372\000\000\236\344$\215#\301\000\000\362\326\261\233A \000\000\003<%p|\314\000\000\000\000\000\000\310>\000\000M\323\340\245\314\307\000\000\030lK\3342\300\000\000_\255\357I\026\320\000\000\360\206\300\317\246\303\000\000\354\250\323\373\346K\000\000\000\000\000\000\271\353\000\000\021\f\317\323!\005\000\000Qo\363\243o\246\000\000\036\261+\3005\032\000\000\204WR+t\373\000\000\336\312\2349oB\000\000\000\000\000\000;\213\000\000\255W\035V%\032\000\000-h\204\242\314\200\000\000\3745iS\221\035\000\000\255\364\350\315|'\000\000h\n\027\013\225\323\000\000\000\000\000\000~\310\000\000\330\016\203\205\213\\\000\000\270@\021\251C\035\000\000|\311\357\252\341}\000\000\321\263\2670\353|\000\000?.\235uQ\315\000\000\000\000\000\000\201\275\000\000\035\\y\220\2469\000\000\277L\321\223\266%\000\000\037\322\231\3023\031\000\000\220\373\300Q\034\312\000\000,oL\320\261k\000\000\000\000\000\000\003J\000\000^\301v\006\f!\000\000\211,\201\243!\027\000\000\245\005w\373t\350\000\000-\213\343\026\221Y\000\000\257\006P\373$2\000\000\000\000\000\000\270u\000\000\017\"\217\346`P\000\000\007M-\374ko\000\000\374d:\033F!\000\000'p\275\216\227%\000\000\024M\257\200\031i\000\000\000\000\000\000g\260\000\000\n\204\275\302\357S\000\000\316q\021T\266\340\000\000~Af\306\037\r\000\000E`\230\217\331\376\000\000\237W\023H\327p\000\000\000\000\000\000&\034\000\000\220\356\021x\0235\000\000\334\360\330h\325\310\000\000\025\346\000$4\247\000\000\356qEg\2111\000\000\275\210\330\001S\306\000\000\000\000\000\000m\375\000\000CI\227\206\267\037\000\000q\3250\314s \000\000G<\375\031\260}\000\000Ba\3401\311\337\000\000\355\035-\3548\342\000\000\000\000\000\000\272w\000\000\345o\327\327\202\363\000\000\355e\005\372kd\000\000H\350-J\031S\000\000\355\365=q\342\373\000\000v\3705\347Ah\000\000\000\000\000\000\235a\000\000\tf\n\203\316\204\000\0005\017\266ks\355\000\000K\b\036\0024\247\000\000\2109\004\223\226\216\000\000\274BO\223\036\352\000\000\000\000\000\000\253\245\000\000\315\240\225\264Gh\000\000|\206\374\020\243\331\000\000\246\325\000\032 \223\000\000\3717\333\366Z@\000\000\251\352\327\004\206?\000\000\000\000\000\000\372\323\000\000\327\364K\226\365p\000\000\006Q<\212Dl\000\000B;D\326]6\000\000\304#\206l\025\214\000\000>^%\271<\361\000\000\000\000\000\000\337X\000\000\205#~}\017x\000\000]\257\234\307#\232\000\000Yv\027/<\023\000\000rK\367\366a\033\000\000\323\273_\274rc\000\000\000\000\000\000\346,\000\00087{\310x\253\000\000\230O\020\036\326\374\000\000\371\236\342R\301^\000\000\006\224&&4\013\000\000\036\303?\315\212\304\000\000\000\000\000\000\210F\000\000\2605\215\033\031\257\000\000\263t\026D\034o\000\000\325\256\024g\344\360\000\000l\307\246z\306[\000\000\247+\216\201\026\t\000\000\000\000\000\000\352\001\000\000\231T\374\bQ\030\000\000=\032\270\f\214\345\000\000Z\223|\031\331\250\000\000\224\370x\335t,\000\000\233\260A\322z\340\000\000\000\000\000\000\343\335\000\000\216\302p]'\r\000\000\373\017\035\372!\343\000\000Y\312\246\227\330r\000\000~\250\210\376\034{\000\000\357\226(*+,\000\000\000\000\000\000!j\000\000\300\341f\276\270w\000\000\345\252i*\207\336\000\000\355\215\220\364\344\211\000\000T\317\240\265\001\r\000\000\242\237\024\\\310Q\000\000\000\000\000\000\007\267\000\000\315\016\202\256\230\222\000\000P\327\36514v\000\000\016e-\336\240\267\000\000SG\237\306\246=\000\000\177\323\227[V\027\000\000\000\000\000\000wH\000\000a\013\211\322\017\226\000\000\017\211:]\310\336\000\000\025\372\336\020\0248\000\000N\255m\305\350\305\000\000\202$\355\242\260\020\000\000\000\000\000\000\034.\000\000\203\316\bB\343\332\000\000z\036\tf\t\205\000\000\333\224\213\257\303\375\000\000L0MJ\242\356\000\000\f\007\022\345<\275\000\000\000\000\000\000\310\272\000\000\006\377\205\225\304\263\000\000\241\001\016\235t\315\000\000\307\337'\016)\371\000\000\200c\252+\234\027\000\000\331\261\3572\250 \000\000\000\000\000\000\370\333\000\000b\314\335\262|\344\000\000\243\336\000\312\231\017\000\000\322\022\354Y\277\001\000\000\337\214\351\365\331\276\000\000\301'\232\323\212\246\000\000\000\000\000\000:\206\000\000\252\036\355\003\367\030\000\000Z0\227\276\374\025\000\000%G\310G\020-\000\000Q\232_\022@\321\000\000\325\375n\251O\356\000\000\000\000\000\000\221=\000\000\304\231\177h\352\034\000\000\007\224\273lJ\002\000\000\b=P\225\207\266\000\000\017:\334\257\367%\000\000}+\255D\212\375\000\000\000\000\000\000\302\333\000\000\203\202\035\021)'\000\000\234|X\035&\356\000\000\334\305\030\214:g\000\000\267(\256=\317\027\000\000\031n\321qJ\204\000\000\000\000\000\000\0253\000\000\032tk\213\333\224\000\000\021I\204wPI\000\000\247a\222U\004%\000\000~\2445\253h\177\000\000Y\322\300\231\244\216\000\000\000\000\000\000\375Z\000\000\035\017'>\265\336\000\000\234\200m\212\367\371\000\000\260\361\200\353\241J\000\000\224\327gT;a\000\000\352\244\037\001MO\000\000\000\000\000\000o\026\000\000MS\202A<%\000\000)\210\253\367{N\000\000f\277[\376\333R\000\000qPq\263\267\316\000\000V\275\035y/\r\000\000\000\000\000\000/{\000\000\254\205U\376\207\023\000\000uS{~<\310\000\000_W\207\003\356(\000\000\2677\337/\215r\000\000\3320\247\007xQ\000\000\000\000\000\000L\320\000\000\260\034\202B\323\256\000\000W\316\004\251j\266\000\000*\210\372\226cv\000\000\317\206i\233i\240\000\000\205\337\315?\330\207\000\000\000\000\000\000\036\367\000\000{\340\357\222\035q\000\000i\3045&\233\344\000\000}\327\333\226\3410\000\000:lg\3452;\000\000\253\267\n\303\033I\000\000\000\000\000\000\f\311\000\000\210\016\246\302\222\020\000\000\371)a\374<K\000\000\221M\361\321xW\000\000\376\360\3779?o\000\000\221\254\002\316X\372\000\000\000\000\000\000\227\261\000\000+V\013\311W%\000\000\262:\003\245S\373\000\000A\347B<(S\000\000\211\344\220\331l\341\000\000\325\232m\233\316\236\000\000\000\000\000\000\256\343\000\000\375\006\2472l\247\000\000\036\305g\221\022 \000\000:;\231X\237/\000\000\350\353\353\251qn\000\000#\026\212\232\377P\000\000\000\000\000\000f\031\000\000\361\251\356\225\237\367\000\000p\266=24;\000\000\275'I<\006\272\000\0001he\264\217\323\000\000\217\230\025\276\347\245\000\000\000\000\000\000\262\356\000\000\334?TI\213\274\000\000\004a\334\370\227\006\000\000\260\341\302\004\277r\000\000/\210C\310s}\000\000r\261\264\334\232\304\000\000\000\000\000\000\313\217\000\000n\020\341\244\306\030\000\000SA5+Z\317\000\000C\374\316A\214\253\000\000\030Wz\177\305\003\000\000HTiN\263\025\000\000\000\000\000\000\220\273\000\000]\n1!\226\024\000\000\233&\320\3153B\000\000\231\355jZ.k\000\000pk\262\0130c\000\000\246h\371W\231\037\000\000\000\000\000\000\3112\000\000\bQ\335-Z0\000\000L\037B\214\325\363\000\000\355&M\"\f\000\000\000\374]H\244\224\337\000\000\272\375p\307\335B\000\000\000\000\000\000p_\000\000\307\245yLHj\000\000WA\025\275\324L\000\000\262\rC\306\n\320\000\000$0W\311K\246\000\000zw\267\234\364N\000\000\000\000\000\000\216*\000\000A\327\177\000v\364\000\000`\2255V\231\362\000\000\333\326\201\031\275\251\000\000\252\211\344\221\356J\000\000\3549\2145Hv\000\000\000\000\000\000\222o\000\000\332=\025PQ\213\000\000\321\232\030\272\222d\000\000\322\315MWQ\000\000\000\207a\311qn\262\000\000\233\350\270jB\224\000\000\000\000\000\000\271\016\000\000\315\036\022\357\002\220\000\000\3022\331s\002\361\000\000\352\313\n\343\020\024\000\000\346\230\002\367\316\207\000\000\340M[]\211\343\000\000\000\000\000\0002\356\000\000\246\342;\361aZ\000\000\224\036\307N\033\316\000\000@$\000\307\313a\000\000~\217\235\005\320\265\000\000\214\bD\256Xz\000\000\000\000\000\000.\212\000\000\261\341\242\362f\231\000\000\262Ip\007\352\373\000\000\234\346Di\023\372\000\000\357\266\215x\327\\\000\000\312.\222e\316\224\000\000\000\000\000\000\3051\000\000\261z\353\344\260\207\000\000\353\221\036\317\344i\000\000Wx\373H\216;\000\000\202\313\021?bT\000\000Z\023\242\277\315`\000\000\000\000\000\000:\004\000\000\313@VTH\024\000\000\275\270\346u\260U\000\000\216{A'\tS\000\000\270/\270c\211\217\000\00083\226r\016=\000\000\000\000\000\000\303\335\000\000u\251\03587\373\000\000\260\222\216\225&:\000\000\203n\374\352\304\337\000\000?;\323|\317\266\000\000~_G\344\334\340\000\000\000\000\000\000\323\345\000\000b\322zR~k\000\000 \323\311\202\317}\000\000\342\234\251h\002\345\000\000\222v?\236\0376\000\000\356q\316[\215\205\000\000\000\000\000\000\227\214\000\000\205\343\210\002xn\000\000\264\250\220\227X\032\000\000R\017T\023\023w\000\000\026}rn\037\032\000\000`\320q\213;\017\000\000\000\000\000\000\231\026\000\000\370\354}\244\247\226\000\000>\016\\\235\321\021\000\000?\215: ?\312\000\000\2759*Q\274\303\000\000\220\302\362\212\362\373\000\000\000\000\000\000>\327\000\000\025\033\345\217\376\302\000\000\032\013\n\343\013\261\000\000\272\307\035S#\217\000\000iN\236xT\376\000\000?z\004\252Q\300\000\000\000\000\000\000\312\216\000\000\022\013\246j\333\366\000\000\373\2704\235)\304\000\0009\037\032e\375\037\000\000T\020\272Q\237\224\000\0005\007\035\234s\261\000\000\000\000\000\000\273u\000\000\3128\350#D\231\000\000\301dT<4\277\000\000u_\321\276\210c\000\000\350 !\234\340\362\000\000\336\022\261\266\312\272\000\000\000\000\000\000\256\327\000\000\031\344[c\004\247\000\000{#\305\023Qn\000\000\350Gja\320\354\000\000\\\347\036\366V\342\000\000IlD\017x\314\000\000\000\000\000\000R\375\000\000\3443\37158\033\000\000f8\2476:\267\000\000\244p\005>\367h\000\000[\177\301\237\032\336\000\000>\262\347\037\2009\000\000\000\000\000\000\263R\000\000I6l\261\rW\000\000\265PO\235\221\216\000\000^\366E\240,+\000\000oM\234\271e\003\000\000b_\230\242\223k\000\000\000\000\000\000+Y\000\000\332\021'\307\003+\000\000H\331W\267\242B\000\000\323\335?do=\000\000\205\002\251k\026\244\000\000If\025\267`Q\000\000\000\000\000\000\232\324\000\000Bo\177\240\003\321\000\000U6k}XF\000\000\236\210\244\335@L\000\000so\277H\347\320\000\000\301M\321k<|\000\000\000\000\000\000g$\000\000\225\226]@\332\216\000\000%\367aO\027\375\000\000\340\240\330\212\276M\000\000.\203\247jI\340\000\000\273\205\317$\272\355\000\000\000\000\000\000+\034\000\000\223\235\330\233\310D\000\0007\366\213\264\245\225\000\000dxO\3309\323\000\000\204\255v\022\003U\000\0001\242\265\330F8\000\000\000\000\000\000h\340\000\000\030Ma-\206C\000\000\367\363\332]\205\251\000\000c\273>\223*1\000\000\370\212\210\216V%\000\000D\276\245\245`g\000\000\000\000\000\000wM\000\000\013\262M\003\327\323\000\000\237\263\273\243TS\000\000\357w~\004\222\027\000\000\013C\021c\275\343\000\000r\b<\270\270s\000\000\000\000\000\0001\205\000\000\247\202\262\200\332\237\000\0003\256O\236C\266\000\000\263\006\352\007\313\347\000\000\000\377\355\331!m\000\000\"\336\337\\\256A\000\000\000\000\000\000\305>\000\000\214\327T\2024\244\000\000E\217\206\221>S\000\000\037l9\206x\257\000\000\277]\025\377\247\000\000\000J\200\3766\222B\000\000\000\000\000\000U\224\000\000@E\214\275f\\\000\000\377Z\235-=[\000\000\356\265\275\322\3334\000\000H`\177\213\260\377\000\000\315\205\310\346FH\000\000\000\000\000\000\275]\000\000Y7\027\373\365l\000\000\243\1775s\363\177\000\000l}\271\351\0079\000\000\254\212\260\374\353\017\000\000l\030\021i\257\350\000\000\000\000\000\000?B\000\000\327 \332\343'\246\000\000./k\331\254\367\000\000\217\2075?\037\300\000\000\205\325;\357A\374\000\000\317vv\226\355\r\000\000\000\000\000\000XY\000\000\202\334\344I\220\305\000\000Q]\\\211\037_\000\000g\326\177\027v\331\000\000\021\243S0\232\177\000\000N\337\304\220\361\036\000\000\000\000\000\000/b\000\000>Yh0\360\232\000\000\307\325\355\225\257\020\000\000\253\247%{\241\307\000\000\223\224\270\323\354\350\000\000\357\035VQ\277\377\000\000\000\000\000\000~\336\000\000\331\261t\260C\250\000\000C\304\032\301\224\327\000\000\335\202S~;o\000\000_\332\017\312[\257\000\000{UjU\321\031\000\000\000\000\000\000\035^\000\000sLQC\275\302\000\000;\246\257\241\236q\000\000C~K\001Ql\000\000g\342B\261\025\325\000\000\021\203\371\024\306<\000\000\000\000\000\000}]\000\000\365\371SP[\270\000\000\242\251\316|kS\000\000e\224\307\307\021\341\000\000\271\\\b\033d$\000\000\372\236]\3311~\000\000\000\000\000\000p\352\000\000p\260\337\353\316\332\000\000?o\236a\362\272\000\000\026\310\253\017\005y\000\000\347\353Jj\320~\000\000\213g\277*\305\341\000\000\000\000\000\000\034\234\000\0009\013F\002P\f\000\000\306v\327\362\261\363\000\000\033\214_\263\302f\000\000\302\341'\251\237z\000\000\347\313\b\274o\275\000\000\000\000\000\000\243\333\000\000#\017\222\211\353\037\000\000\177\tw\034G\021\000\000\263{o\205\036\242\000\000\376\345\343\213\005\216\000\000\266\337\030\337R,\000\000\000\000\000\000\330\335\000\000\365\247\277\021\304\327\000\000\244M+9\027p\000\000\327\220O3&\253\000\000?iq*\344\324\000\000F\344\203\324\330G\000\000\000\000\000\000k|\000\000\"Lja\342\213\000\000\265\347\363\345B\304\000\000\350\033\332;\261\221\000\000TP\350x\326\264\000\000\216\336\363\020\332\213\000\000\000\000\000\000X\207\000\000%x\254 W\203\000\000T\332\235\307\253\225\000\000=\361z\307\365\210\000\000\233\207 B\265B\000\000Na\374\225\367h\000\000\000\000\000\000\005\261\000\000\307z\377\200~\371\000\000O\366\226\353!\364\000\000\303\343\2531\364\266\000\000\2246\263\361\032y\000\000!r*<\0235\000\000\000\000\000\000\326Z\000\000tl\275A\360\027\000\000\307\363\250\3703\366\000\000oeAg\240\263\000\000\312\335\260\251!\344\000\0005k\324\035\345\256\000\000\000\000\000\0005\243\000\000\373X\235Y\351W\000\0004oD4Bo\000\000\2245w\201\330\255\000\000Z\226\233\177\200U\000\000\214\361V\2037\247\000\000\000\000\000\000\205\363\000\000\036iR\017+\353\000\000\357\n?\354\372\030\000\000/\200\336\307n\255\000\000f\352\271]\236\240\000\000,\f`\332\243\243\000\000\000\000\000\000v\201\000\000Ca\201z\006\234\000\000b\034T\n\035\370\000\000w \360\200f\301\000\000\017\365\366\377\022\003\000\000\305\216\354\302t\265\000\000\000\000\000\000-,\000\000\315\246\240\256\314\034\000\000\203W/\266\262\224\000\000\277u\030T\323\030\000\000\t\\\273!l\351\000\000\274\365\2001F\324\000\000\000\000\000\000q\022\000\000\t\345\005n7#\000\000W\302\034:\360)\000\000\236\317C`e\271\000\000\212\3436\370\307\325\000\000\275\027!\304\201!\000\000\000\000\000\000D\275\000\000\000\312B} \016\000\000\212\020\2651\211\350\000\000\f\026\321\324\350\357\000\000\267\024\2727P\376\000\000\272\332[\306\240\305\000\000\000\000\000\000v\225\000\000\342\300\b\007\200O\000\000\005\336\342O\346\026\000\000\364\310\346\020\324r\000\000\2174*s\234%\000\000I\241E*\242V\000\000\000\000\000\000\250/\000\000V\363L\226g\207\000\000\302\"e:O\r\000\000@G}\222P~\000\000JsCK\226\036\000\000\221\237\337m\221)\000\000\000\000\000\000\370\007\000\000\356B+\266\325\224\000\000\314\031lB\206O\000\000\223\332/W\370\310\000\000\3011\301Y\301\276\000\000+\351|\306\311\216\000\000\000\000\000\000\b\233\000\000\267\316\263\323n\352\000\000\"\304\236\311\270\t\000\000Hk.\363\275B\000\000\376\240\2776\212A\000\000\033R\315h%6\000\000\000\000\000\000ZA\000\000\311\207\371\330\032)\000\000o\335\300\2122\214\000\000\315+@ZJ8\000\000\330\020\333\272\n;\000\000\276\354w+\252t\000\000\000\000\000\000EP\000\000YA\236\351\352C\000\000=\350e\255\344\325\000\000\372]\221NVD\000\000N\361\213\233\336\332\000\000<\252\320W`x\000\000\000\000\000\000\231\330\000\000ZJR?\305m\000\000&\017\252\0267\245\000\000\245\023\257\037\316L\000\000\236\2345\230\353\031\000\000\334\372\377\230&e\000\000\000\000\000\000kq\000\000\346\204\3658HY\000\000P\035\007\f\271\217\000\000\276\231\035\021\313\377\000\000\222\274k?\326\017\000\000p#\257\037\031o\000\000\000\000\000\000\363\247\000\000v;\332w1\321\000\000K\002q\367\265\236\000\000\006\250\200\343\\\215\000\000\005\244\202\222=F\000\000\366\026Dc+\312\000\000\000\000\000\000\301u\000\000XqK\321y\203\000\000\243\3436\223\220\324\000\000@?\272D\364\n\000\000\211\251\004\003\351v\000\000O\272i\361\274\377\000\000\000\000\000\000\276\303\000\000\305:t`\374w\000\000\246\026g\236\325\322\000\000\274\330\211n?\020\000\000\266jiN^\304\000\000$\\:\fy\234\000\000\000\000\000\000X]\000\000\253\356\f\261#k\000\000pF\233\202\225\312\000\000L\245{\343\336x\000\000\007n\322e\336\002\000\000\034\035_)\270\233\000\000\000\000\000\000f\300\000\000\353\371\3215\232\376\000\000@e\335\277\tr\000\0008tQw\t4\000\000tJ\377v\361\335\000\000\330!\327U\374\321\000\000\000\000\000\000\317\303\000\000,\363x\002\352\275\000\000R\243\272+\221P\000\0002\247\220J\314\240\000\000\3360\261\311,8\000\000\300\310\214\236C \000\000\000\000\000\000[\"\000\000\335\253v\256\260\311\000\0003ps'\243\177\000\000\362\253\204\000\370\252\000\000\021\346\371\032e\326\000\000\003\323\276w\024\357\000\000\000\000\000\000\325\365\000\000\246u\n\366\024r\000\000\350\201_\366/\223\000\000\226\203\372\376r\007\000\0005\212\350\204\246\354\000\000L\345b\325\240\344\000\000\000\000\000\000\354\224\000\000\226\276\023j\212\207\000\000r3Cr\245\366\000\000W\352[\270p\351\000\000\224l\352\220\306^\000\000\245\261\023#\030\205\000\000\000\000\000\000x\322\000\000D\324;K6\310\000\000\255^\201\334\017\237\000\000i_\360\373!\222\000\000\304G\321\261\360\232\000\000\377y\226\031Z\234\000\000\000\000\000\000\302\350\000\000#L\272\220K<\000\000 \324\027{;k\000\000%\004\\\240\216\224\000\000\357\200S\035\tj\000\000\224\230K\201n|\000\000\000\000\000\000\037K\000\000\024z)\225\205F\000\000\021\222\331\324\223\243\000\000\245\334p\300\317\377\000\000n\360r\022\2370\000\000\201Yg\034t\205\000\000\000\000\000\0007\035\000\000\271\272(\326X\361\000\000\3232>\377\301}\000\000T\214\242?\353\267\000\000OI\377\274\313\030\000\000\337t\357\314\255\343\000\000\000\000\000\000u\004\000\000\214q\256C\n3\000\000D\272`\315\251\237\000\000\253\332\235\2648\314\000\000\221K?\231g\267\000\000\313\223\267\356\005i\000\000\000\000\000\000\242U\000\000\345/L\270\363\214\000\000\036gv\323\210\254\000\000\372$\006\036\022\361\000\000\217\007\315\033K\300\000\000\246L\267\t\223\036\000\000\000\000\000\000\366>\000\000\3776J\034VC\000\000\203\314\276\200\214;\000\000\013\322\bG\2172\000\000%\233\334\321\000Z\000\000\001\255\373\361'\227\000\000\000\000\000\000Dy\000\000\374\210\2617\000~\000\000+{\333\271\237\344\000\000\216(\033`\2737\000\000\241#!\256\tA\000\000\266\314&\360O6\000\000\000\000\000\000\r\276\000\000Ib\300i:\030\000\000\200S\037\341\306<\000\000\036\210\327\266\241\r\000\000\375L+kPT\000\000\211\342\033\251W\211\000\000\000\000\000\000gH\000\000\362\003\261\355NW\000\000\262\304`N\001\027\000\000\031bX\254jy\000\000\306!,D$_\000\000\240\376\374\356\322S\000\000\000\000\000\000\003\374\000\000I\317\201\016\342S\000\000\3243\345\017m5\000\000ioy\276\204\013\000\000\316\021\374\264o3\000\000z\262\350M\033Y\000\000\000\000\000\0000\213\000\000\273,\324\205q{\000\000eE\017\341qY\000\000\276\275\241\005\304\000\000\000\326\237\352r\367\337\000\000\210\277V\200\f\371\000\000\000\000\000\000f\370\000\000\206\f\345\375_\242\000\000\211lB\350\3566\000\000M\374[\026b\213\000\000D\020B\023\332\360\000\000\364\2134\336X\025\000\000\000\000\000\000\005\320\000\000\005Q\344\350y\337\000\000h#]\224\032N\000\000\317\2753\350\207r\000\000\t\230E#gr\000\0004vBw\370\004\000\000\000\000\000\000??\000\000\375R+\032\255D\000\000l\215\n\251\270\230\000\000\212W\223\200Dc\000\000;O\003\370/\263\000\000y\263\266\330\fe\000\000\000\000\000\000\357\013\000\000\300\204e\251G\356\000\000X\2653.|\362\000\000\331n\235\276\212\177\000\000\372nJ\215\034W\000\000sW\274\356\242\317\000\000\000\000\000\000\257\267\000\000\224\221n4\232K\000\000\252\257\257\260([\000\000\276\207\260\027\326\023\000\000*\331\312\253\001\240\000\000\275\212\220\350\265\022\000\000\000\000\000\0001\256\000\000j\0266\227M\005\000\000\317\034\022FJ\034\000\000ke\362\240\345[\000\000_mTq\331\236\000\000\025\240\263\245\366a\000\000\000\000\000\0006$\000\000\270T\230\310\3164\000\000\3655\266\026\375\325\000\000I\307\276_\243k\000\000\006\222\034\255Y%\000\000\355,IhxR\000\000\000\000\000\000\311\343\000\000\0136>Z\334\242\000\000(\2717\347\351\t\000\000:\270\315\234\337\025\000\000\251\330ytg\374\000\000\300\237\323\330\223\365\000\000\000\000\000\0007\313\000\000\235\200\373\217r)\000\000\302lI\241\317\350\000\000\002l\337\r\021H\000\000\332\320f\322\264,\000\000f\026\316\334\217\021\000\000\000\000\000\000R4\000\000\223[9\377!\367\000\000\b\265y\354\330P\000\000\247L\2342\277\274\000\000\254\031\20544\301\000\000q\034\221`\303\237\000\000\000\000\000\000\033\361\000\000_\360\372\341\323\331\000\000\315\314h\247\263\370\000\000\034\334\037\246\254k\000\000\005\333\350\224\254\322\000\0004\254\273\217\307U\000\000\000\000\000\000\206d\000\000]\222\334\\;\257\000\000\355\376\336\316\212\034\000\000\032\223\377\365\313\317\000\000\026\335\023\355\274\240\000\000\366[\344)\030\355\000\000\000\000\000\000%\272\000\000\220W\235\234\316\203\000\000'\362\236\024\217\222\000\000\256\006#+\205\\\000\000X\351\305\316zd\000\000a'\207\320\003\000\000\000\000\000\000\000|m\000\000\267\307\277\030\032u\000\000\314nYyn\223\000\000p\221r\243\203\262\000\000\252\236)\240\341\344\000\000\000\270\367\363\026\016\000\000\000\000\000\000\366\236\000\000d:\261\213\274\017\000\000\314\027\006?\276{\000\000\341\307\224|\233Q\000\000\264!L\236xr\000\000\362F\325%C\354\000\000\000\000\000\000$J\000\000\221\311-\035\273k\000\000\213\027\336\fr%\000\000\253\031\033\244\342\241\000\000\3640O \036\336\000\000\273!r\242\036#\000\000\000\000\000\000\311\225\000\000\t\367\233g\n8\000\000\365?,e\216\255\000\000\341\324\374\031\307\025\000\000\315\033f\274\0235\000\000\311\377\316e\026\250\000\000\000\000\000\000WG\000\000\276\355\272\263\217\312\000\000\316S\334\201(\357\000\000\347{\310s\027\033\000\000\270\216\232c\ft\000\000\262\021{QQ\b\000\000\000\000\000\000\316\217\000\000\027q\374\005\334C\000\000%V\026\323\307\024\000\000\221\2523\034\217#\000\000\263\312c\251\250f\000\000\013m\336\024\"a\000\000\000\000\000\000\252m\000\000\242\217\326\366!0\000\000\251\306\347\206q\213\000\000\231Z\305p\230T\000\000\0337\002\362\007\267\000\000\020.8M.%\000\000\000\000\000\000\261{\000\000?\036\353\250\344x\000\000\216\326\350\310\\\n\000\000$\221\220\336\337\007\000\000\236\343\267\215\274\255\000\000\236\276\022R~C\000\000\000\000\000\000\267w\000\000\336K\213\022?6\000\0007\323\214\260\356\256\000\000\230\347\356d\237\200\000\000kaG\373\013\304\000\000\325?'\202\f\316\000\000\000\000\000\000\2021\000\000\035xl\363\006\367\000\000K\016y\207\265\264\000\000\371\006\336\375\276\001\000\000\372\270\016\315\352}\000\000\276\334G\335.i\000\000\000\000\000\000h\020\000\000Gs\370\030b\366\000\000\rY\373V\211\375\000\000O?\b\341[=\000\000w5-\244\253%\000\000\006\344 \2107\234\000\000\000\000\000\000\\7\000\000\334$\025\310)[\000\000\241U\334\307\336y\000\000\2122?\307@r\000\000\r\030P\337\361\026\000\000\361\243\244\371\354:\000\000\000\000\000\000\307\314\000\000\204\377\343\242n<\000\000\366a\2526}\201\000\000\"\215L\242\r\237\000\000\275\344\245\236\303\226\000\000$!.*\343\007\000\000\000\000\000\000O\215\000\000\235\001K\367\343\213\000\000\265\233\001W\237u\000\000=/2\266lS\000\000i\013\250\300\242\222\000\000\367\315\314:\223\314\000\000\000\000\000\000\220\354\000\000\374&\216\032\3341\000\000\266\201%c\264\023\000\000\323b\353\312_\005\000\000\303\211\366m\355\267\000\000\020F\301\212\251\223\000\000\000\000\000\000\342\330\000\000\271\320\302o\311\304\000\000\323\263\241?\024\002\000\000A\302j\013\376\237\000\000W\214>nW4\000\000\277A\210\300U\000\000\000\000\000\000\000\315J\000\000\316\243S\357\007\366\000\000\226\347\033\375t\223\000\000K>\307\t\f`\000\000j\214`\217\320]\000\000\272l\206\333\"\224\000\000\000\000\000\000[\024\000\000|&\"\337\245W\000\000\224\234\231v\3413\000\000\336\275\264]\303\216\000\000\361\267h\331o\252\000\000\225\300{5\340\275\000\000\000\000\000\000\277\244\000\000\306\326\034l\245\200\000\000\314\326\332\027\276\223\000\000la\210\230P9\000\000\215iM\241$\206\000\000^F\004\264\217\274\000\000\000\000\000\000\035\255\000\000\233\270r\355\365,\000\000\361`J}\324\267\000\000\006\372\337\332\203\234\000\000\215G\270\350\256\350\000\000\205\177\301&Y\345\000\000\000\000\000\000\007\215\000\000\001Z3\262\201\210\000\000\353\374\250N!'\000\000\320\300i\005Mk\000\000)m\356\310\220Q\000\000\216\374S6|\320\000\000\000\000\000\000t\263\000\000\237@\345FM\016\000\000\275V`\355\232\355\000\000j\320m\344?\213\000\000\225\303q\352p\312\000\000]\252\337Q>\355\000\000\000\000\000\000UI\000\0005\357\216\002\226\250\000\000\032\363/\337\331\345\000\000~\247\n\306\201\263\000\000\022\264$\210\253\365\000\000\035\242_w\335o\000\000\000\000\000\000wu\000\000D_\346?AS\000\000\001\007\223\203\027\033\000\000!\342\232\362k\371\000\000\3119\207\350\233\317\000\000\315\341\246\240\240\262\000\000\000\000\000\000\257m\000\000\324=\376\035u\256\000\000r\224b\2510\255\000\000\261B\313cz\254\000\000;\006\351hb\353\000\000l^Q\033\3377\000\000\000\000\000\000\"J\000\000}^\271:x{\000\000\213WAn\037\001\000\0003\225\275:q \000\000\350\364\210\2407S\000\000q\330\2653\034E\000\000\000\000\000\000\225Q\000\000\234\314\rW\275\216\000\000\303\254Q\242\334\311\000\000\264\023\215L\276\217\000\000\257\337\330\325\3014\000\000\357{\3458\020!\000\000\000\000\000\000\036\017\000\000\374F\241E\301\024\000\000\222v\373\314\360\274\000\000*\316\024\212=\322\000\000\307]\221[:\202\000\000\b\177\221I\021\352\000\000\000\000\000\000d\237\000\000{\315\301C{\323\000\000\366\032\201S\213\341\000\000g\302\351(\301\274\000\000e\026\310/\001\350\000\0005\202\224\361e\212\000\000\000\000\000\000*\214\000\000\324\307\335\020\354@\000\000\322\374\322\000l\031\000\000\3047\004\240\3756\000\000\224\3627\350\240\363\000\000w\361\023Cs\266\000\000\000\000\000\000\235\320\000\000\323\341\374\275`N\000\000O\211il\254|\000\000\024\353bg_\230\000\000_\257w\006\3557\000\000,\1779\201Q\212\000\000\000\000\000\000\274\345\000\000\205\310\270\0004y\000\000_\225\306\307\257\206\000\000\310\315w\216\3151\000\000%ti*\324\301\000\000\324\341\fK\211\271\000\000\000\000\000\000\214\244\000\000<\333v=Q\200\000\000|\217\306\345.\312\000\000\261ku\307\202\031\000\000\217+\305\317\352\035\000\000\345R:\036v\256\000\000\000\000\000\000j\204\000\0006;A\323DO\000\000\026\316\216\335\303U\000\000\367\017\266\256\311\037\000\000va\245\bJ\362\000\000\230\301\211\253\220\203\000\000\000\000\000\000\036\354\000\000\226I\300Q\234\025\000\000\027\376\242\2648\332\000\000\223U\356c\005\353\000\000j\261\234=\233\366\000\000\374\272\340\351\303|\000\000\000\000\000\000\234\344\000\000\341qf\345\031\034\000\000\302W\032\351.B\000\000\253c\206\\\263\335\000\000\265\310\205O\3131\000\000\253\274\321\016\254Z\000\000\000\000\000\000-\b\000\000h;\207\272!\337\000\000qVZ\034l\325\000\000\002\202\330\265\304\252\000\000g\342\375\246HK\000\000\342\203k\350;\210\000\000\000\000\000\000\022\037\000\000\204\321\t\250>\314\000\000\336t\344\234\247\006\000\000va*?\315q\000\000\026\245\303M:\350\000\000\313\001O\334c\335\000\000\000\000\000\000\301\321\000\000\244\300\234\235\334M\000\000\232\031\206|\252L\000\000V\020\026\327\334\262\000\000\367\003\226\334\002\b\000\000\212\260U\370V>\000\000\000\000\000\000{\r\000\000\230\320V\310\276\276\000\000DQ\301\270\b\275\000\000\034\324\016\2553\202\000\000su\322pdK\000\000E{\022?,u\000\000\000\000\000\000P\353\000\000+F\370#\230\231\000\000\307\023\322\254\304c\000\000By\267\262i\251\000\000\311\\uF\027\332\000\000<v9\f\315\036\000\000\000\000\000\000\267;\000\000;ncv\"\374\000\000\224h=&\013\b\000\000R\352\243\200\202Q\000\000u t\335\n7\000\000H\216\345H\271'\000\000\000\000\000\000\241\370\000\000];\t\272\r\f\000\000\352\000\005\023k\345\000\000\022\364(\222\363a\000\000d\374\002p\237^\000\000\246\362H\332y\235\000\000\000\000\000\000\233\355\000\000p\200Qz\232\321\000\00068XG:\227\000\000\341\267\272\357\317\345\000\000\004\202&\036L\370\000\000\342\327@\037\301\233\000\000\000\000\000\0007H\000\000\247\252\004m\\O\000\000'\222\324\f\005j\000\000j\332\340\377\005a\000\000\244\261\236\fL|\000\000\202\316\355/U)\000\000\000\000\000\000\351'\000\000P\263q\344p,\000\000\323\351&\253\022\025\000\000^JOc^X\000\000^\377r*\344\227\000\000b\314\b\247p\315\000\000\000\000\000\000\341\271\000\000\262\200x\300\b\363\000\000\023\271*\317<\267\000\000ql\257g$\200\000\000\332\251\376\\\305\210\000\000\2475\rls\000\000\000\000\000\000\000[g\000\000\003 8\3410\222\000\000\363\267\226?L\203\000\000z\240WP\323Q\000\000\3472z\373\204,\000\000:HvA\231x\000\000\000\000\000\000\317W\000\000X\361\247y\211\313\000\000s\270\373buu\000\000\3501Ps\036\366\000\000\3663\026'<\303\000\000\213\377<\235\272\251\000\000\000\000\000\000k=\000\000\255\220\223(\021\247\000\000%\221Ox\201\375\000\000\217Uz\004\345\004\000\000\314\005M\345\317c\000\000t\367%\343\256\230\000\000\000\000\000\000\253\330\000\000\021\377\r\320\231\276\000\000/\000\2630\233\275\000\000\212o\2463\257\266\000\000\250Q\322fv\020\000\000*\177rK \"\000\000\000\000\000\000\315Z\000\000\315F\022\355\340\342\000\000\024\306\335\212X\326\000\0003\265{xS\360\000\000\370\033\303(\234\266\000\000X\307\256Boe\000\000\000\000\000\0009\217\000\000oO\231\346nY\000\0003,\312b\006Z\000\000~\314\315\327\332\"\000\000\017G\355\034\303\244\000\000\371l\3328C.\000\000\000\000\000\000\201?\000\000\311=\036K\370\210\000\000\353\326\246w{\n\000\000{\rZ\251\350O\000\000v\365I+\246\343\000\000W\302\006\312\310\016\000\000\000\000\000\000\271\f\000\000\272+B\2248\304\000\000\315\264,\340M\360\000\000\\\375\r\315\373W\000\000\202\254\254 \223]\000\000\350\322G\233\372o\000\000\000\000\000\000\224,\000\000s\340j\353\372@\000\000\373(8\276g\345\000\000\035\270\325\230\312\013\000\000\226\301\302\305\005\211\000\000>\213&E\0313\000\000\000\000\000\000DD\000\000U\301\237\3305\333\000\000\254\234\334\351\345n\000\000\316\322\214\322\020\365\000\000\266\037\350\353qH\000\000\005'\2168\222\024\000\000\000\000\000\000\237p\000\000\006\026\235\214\213\300\000\000lboV\301w\000\000\220\235lN\016m\000\000\243s\016ESQ\000\000\2269H\001\334e\000\000\000\000\000\000\241{\000\000\354\375\023\206I<\000\000T?x\266\005k\000\0002S\215\nj1\000\000yD2\3713\361\000\000>>o'\000[\000\000\000\000\000\000Z\250\000\000\250*j\365F\310\000\0007\224\356\372Z\276\000\000\021\271)\t\034\f\000\000(\036\366\006\215\306\000\000\3450\376\374ho\000\000\000\000\000\000\244x\000\000\354#\202C\374p\000\000bUx\307\311w\000\000)L;\030\t\006\000\000|\321\244\300\250\336\000\000\361D`\231\262\237\000\000\000\000\000\000\321\331\000\000s:_\230\234i\000\000\345f\364\000\260\b\000\000i|\361\225\202\356\000\000@P\234\320\313\240\000\000\331\3655\237&I\000\000\000\000\000\000\266\315\000\000+/\263@O\256\000\000}\276\311rL<\000\000/\250K\302\317\372\000\000\317\325\321\037\220\340\000\000\235\252A\221\f\245\000\000\000\000\000\000\373q\000\000\223\207\311\327\265\034\000\000\243m\241\t\b\036\000\000\200\326\302\273\243\f\000\000\345@\260\025\373\227\000\000\034\026\013\274N\026\000\000\000\000\000\000\252\314\000\000\366q\031\331\227\032\000\000\372\255\315A\326\331\000\000\036(\227\311\024\375\000\000\355 \036_\272l\000\000\335D\354\220\341\031\000\000\000\000\000\000\022\350\000\000\240\177g\342M\350\000\000\360,\303\251\363'\000\000z\232\334\256E\225\000\000\261\263\257\245\357\262\000\000\211\314\031b\320\256\000\000\000\000\000\000\371j\000\000\236T\225\021\320\243\000\000\032\326]Gp\206\000\000\221\243\317\221\264\307\000\000q2\350\200\323b\000\000\260\201q\370J\034\000\000\000\000\000\000\243:\000\000\312\304_E\257P\000\000\375\356\326P\370\321\000\000\031K\r\321\016U\000\000\034\253\276F\353\231\000\000\326\274U\365j\247\000\000\000\000\000\000\230\376\000\000\235w\256?\373\225\000\000\320xLa&\356\000\000U\212]\302\316\310\000\000\3602\347 \367\241\000\000\357\214\007\335p\304\000\000\000\000\000\000\365L\000\000K\345%\277\277\300\000\000\233\030_\254\307*\000\000\3426'\304\300\311\000\000qz\376\251\366m\000\000\333\334\224U\020\274\000\000\000\000\000\000S\024\000\000=\210\t\0007\242\000\000,\357\016\315L\337\000\000*\243[\177<\"\000\000r-g\367\214\356\000\000\201\303\270\nE\233\000\000\000\000\000\000\235V\000\000\355'\265\346\246\261\000\000\346Vy\207\372\234\000\000\330\203t\267\267\013\000\0008\r\216\2146\262\000\000\247\201>\327H\025\000\000\000\000\000\000\221\251\000\000\3576|\305\034c\000\000{\247\351\271Y+\000\000<Oq\274\232\346\000\000\360\316Yk+7\000\000q.\313\206A\236\000\000\000\000\000\000=\204\000\000\025\304\345\235c\366\000\000j\300{\270O8\000\000\366#5\013\235\210\000\000\312\205r\n\335\271\000\000\274-LE\2362\000\000\000\000\000\000bT\000\000\322\320/\200\347\317\000\000i\341\216w{\252\000\000\267\204\244\256u\244\000\000\365wI\203,\375\000\000\265 \322\334\355n\000\000\000\000\000\000\017\303\000\000[\260\002\352UZ\000\000K\365k\257\354i\000\000\034\250\356R#S\000\000\021\202\253\260\"\332\000\000y\370\f\261\365\271\000\000\000\000\000\000\261g\000\000\331\343\n1xG\000\000\206\205\203\362^\005\000\000\334\337f\006\262\263\000\000\207\b\004\b\340\234\000\000\316\237\324\325\266\200\000\000\000\000\000\000\326(\000\000\344\253qg\t\250\000\000C\361\215\177Mn\000\000\214\336$\t\2724\000\000\013\214\233*\323\254\000\000\312\230\341\027?_\000\000\000\000\000\0007\013\000\000&\261\356\003A\254\000\000\223\bR\260\221j\000\000\177\316`\003\317\313\000\000YiHh<\301\000\000\247\bF\362\242(\000\000\000\000\000\000\220\222\000\000_a\2328x>\000\000\3641\364b\006\013\000\000F\263\341\227\337\204\000\000G\341\277e\245o\000\000j<\232UR.\000\000\000\000\000\000\333\365\000\000\007\030\372\016\334?\000\000z]3\251\332q\000\000\231\2063\374\016\267\000\000-)\321\207Zw\000\000\263q\320xU\016\000\000\000\000\000\000\300\226\000\000\326\322\226\033\273\005\000\000\333V}j\304+\000\000dh%\003\333\251\000\000HC\262\216m\370\000\000mDx\342\240\025\000\000\000\000\000\000\371\225\000\000\242k\200M\210\021\000\000\266\312\365\360p\246\000\000l\f\262@\346(\000\000\211_\310\323ph\000\000\205\332\000\214~\276\000\000\000\000\000\0003\261\000\000\000}\321V\177u\000\000c\271\234\347Db\000\000H\244{_vB\000\000\365^\335\347\270\253\000\000oN\315o\364]\000\000\000\000\000\000^Q\000\000\274\354Y1\336&\000\000F8\033k\b\207\000\000\227\316\210G\025\234\000\000\036bf\313iD\000\000B9\0053G\275\000\000\000\000\000\000\302\257\000\000\243L{\025\326$\000\000\024\344\235\241\037\027\000\000\2538\250D>2\000\000/P6;T \000\000\221\222<M\234\035\000\000\000\000\000\000?\020\000\000\344\234D$\005\021\000\000\240\357@\261\342t\000\000\007DR\215\200\371\000\000f\257\345\244\\\365\000\000C\253\2224:\256\000\000\000\000\000\0008\242\000\000PzHN\201\255\000\000\024+U\002\032\223\000\000\021\207D\355\205\"\000\000\221\354?@\264\315\000\000\325o\227\"e\275\000\000\000\000\000\000\226\303\000\000\235n\307~'\343\000\000\203\017\207\265'.\000\000\223\344\377\201)g\000\000\304\031*\216\352\034\000\000{<\240N\002\371\000\000\000\000\000\000\nr\000\000(@0\230\272\371\000\000\2655\213\036H\254\000\000\022\224\274!\331~\000\000\246\224kC\0301\000\000\323\022\251\300>\227\000\000\000\000\000\000\313L\000\000\332R*\351\343K\000\000f\304\301XA\230\000\000\301{\351\202\031\320\000\000\2776\251\b\253O\000\000[\203\004 h\361\000\000\000\000\000\000\203\271\000\000\355X\231\370\rU\000\000E\353@\354\f\314\000\000K\233s\254BC\000\000\207\030\022\306%\315\000\000\003\245\251\350W\003\000\000\000\000\000\000\260\307\000\000\301S/4\2738\000\000W\023@\311\316m\000\000Q\027\2511\231\351\000\000N\007\001M\023\215\000\000\306\311}\246\212\204\000\000\000\000\000\000\263\352\000\000\3629\266\036\025\260\000\000At\231\350J4\000\000\270<\002\345\355%\000\000C:\2502\025\375\000\000sa\001A1\017\000\000\000\000\000\000\031?\000\000\370\232U2w3\000\000\252\276Y\324\241'\000\000\036\013\262\265\237\247\000\000\246\030\266\222]T\000\000\327YU\207\217&\000\000\000\000\000\000lX\000\000Q\231_\233q\270\000\000\214\332\234\362\320\300\000\000\274\"\233L\022\234\000\000\365r\241\202P/\000\000%*a\"8'\000\000\000\000\000\000\300\364\000\000\335\007{n>\203\000\000\340\363:Y+\202\000\000'5\031\264\304\253\000\000\304PZ2v0\000\000\177\"\004sh\236\000\000\000\000\000\000s\004\000\000\377\307\210\023\207,\000\000\002<\025]?n\000\000i\377\024}i\233\000\000\276\354,]\037\275\000\000\351\237]\304S^\000\000\000\000\000\000_\373\000\000\342(\332\222\302X\000\000\237;\302\306U\365\000\000(h\325\377x\351\000\000\032\243\007\312\021H\000\000\261<\213D\232\034\000\000\000\000\000\000Y\267\000\000e\3216\367_,\000\000&5w2\355\306\000\000\2671rB\217\357\000\000\224\226\200\211\237\265\000\000\353~F\277\301\317\000\000\000\000\000\000j\n\000\000\313\227\367\307\236.\000\000\370\267\223\354H\323\000\000\035Du^x\370\000\000\210\\O\373\215\377\000\000F\236\003\235\332\355\000\000\000\000\000\000\351k\000\000\222\341\252\225\340\342\000\000\b\335\020(uL\000\000\265z$z\016R\000\000\212\365Y\031\312\220\000\000ILp\005\243\312\000\000\000\000\000\000\230)\000\000!\244\355\312\262;\000\000Fss\025\026p\000\000\240\3313\013M]\000\000\020\222\347\006l\266\000\000\023\340\376\371\315\337\000\000\000\000\000\000*)\000\000\272\236ul\205\270\000\000\264\306cV\3527\000\000\204\024\225\223o\245\000\000Yl\310b\032\334\000\000\000nz\233\211A\000\000\000\000\000\000\342\321\000\000\302\025?\323/\211\000\000\311\333\224\252\035\271\000\000m\260\340@\202\034\000\000B\206\311\003-\323\000\000(\r\236\227\226\223\000\000\000\000\000\000\007@\000\000\020~\264\230&\266\000\000\177\022\220\374\240m\000\000a\375\002\315\352\201\000\000\224{K8ir\000\000\267\345g\035\227\230\000\000\000\000\000\000\360O\000\000\277\373.\323\312\217\000\000\001\235\337\350[\250\000\000y\000Ok\336U\000\000\001\274\376\177\261\257\000\000eyD\r\363c\000\000\000\000\000\000\377\352\000\000\377\361\204\371?\343\000\000;\357\332\214\327E\000\000\351\265\344\300Rk\000\000\321Q\023\201p\271\000\000\005\030 \346\b\354\000\000\000\000\000\000Ue\000\000\246\303d\344LH\000\000\252B\305\251\262y\000\000\246\304t\025\024\352\000\000\001\266\256\245e\035\000\000\256\352KR@C\000\000\000\000\000\000\021\\\000\000\231\250\204<!#\000\000\341z\231G\331\336\000\000\033-D\370V\232\000\000\035\031\342\207\302\346\000\000\242W\323\272c\261\000\000\000\000\000\000\202q\000\000\350\253\250\364Ie\000\000\342\323\342\351\004\367\000\000\377\351\f\3761\211\000\000{\030X\304\277\223\000\000\367#\200\216\303\270\000\000\000\000\000\000)\372\000\000\263J,A\021M\000\000\343A{\3005\320\000\0008kV\346\257Z\000\000\254\003b\321D\013\000\000\n\220cv\024\340\000\000\000\000\000\000\r\017\000\000\240\261 Gz\277\000\000+\245\316\361\255\225\000\0007\250G\215\310\243\000\000\001\344\206\311\300\233\000\000\rV\006\217S\023\000\000\000\000\000\000cG\000\000V\025\265\205\021;\000\000\020\203\342\352\037\t\000\000\255v_az\370\000\000=\210\030\276\n(\000\000b\007\266v\361\027\000\000\000\000\000\000\250\335\000\000\212\241\303>\321\336\000\000}\223_\0130\337\000\000\240{\207y\021\316\000\000U/\000\313\255\335\000\000\261I\317\204p\273\000\000\000\000\000\000\354H\000\000\021<\223+3\324\000\000-\304\rH>\007\000\000]8\352`/\332\000\000yhL+nJ\000\000\326?\302Wuw\000\000\000\000\000\000\365X\000\000\360\215\337\027\201i\000\000\3654\366Q\r\273\000\000\007\310\205\252\270\351\000\000\356[\334\233!\035\000\000\326\300/\327L\246\000\000\000\000\000\000\326\030\000\000\326\016\325h\320\221\000\000\253\347\220Z\203\315\000\000/\264\313\2560\363\000\000\260#d*P`\000\000\313\220\223/\266<\000\000\000\000\000\000|J\000\000!\177\336\302\005{\000\000[\031\"\307\002Y\000\000\034\330\345o<i\000\000\f\225\370n\223\203\000\000\355\243\001\b0\f\000\000\000\000\000\0005L\000\000\301m\370\203]\355\000\000V\217\211%\221<\000\000[l\351\037\021m\000\000\365\364\231\256\030\274\000\000\fp\347 \265\321\000\000\000\000\000\000\274t\000\000\n\260\\\3443\271\000\000\266\346\013\330e\244\000\000d8\274g\003\305\000\000\222\bJieY\000\000!\231_\364\"l\000\000\000\000\000\000\254\b\000\000a\211\346m\326\322\000\000\206\rR=B\340\000\000y@g\315(A\000\000\301\262\006P\277\007\000\000\006\336$\363\226\370\000\000\000\000\000\000\007\237\000\000\253\33633\261\350\000\000\324\240\375g\377\231\000\0005P\224w\023%\000\000|F\262\327\311\220\000\000D\226\316\373\035\243\000\000\000\000\000\000m\363\000\0006]\200B\215\377\000\000\300\332e\347\204\326\000\000D?\0173\021\271\000\000z\350\0310\274\267\000\000\226\251\265\204\204\262\000\000\000\000\000\000\314\260\000\000\370C5\214\037\266\000\000\361\235\257\357\244\372\000\000S\215\312\035e\251\000\000\276:\307\316\316\330\000\000\306\323\353  \346\000\000\000\000\000\000\275\271\000\000\245\202\036l\230G\000\000\357\354\336\367\276B\000\000`\200F\227\323\237\000\000\t\350\333\251\323\374\000\000*F\253B{\201\000\000\000\000\000\000\202\201\000\0001\367\006\376\303\024\000\000;WI%\323\f\000\000r\272\245+^\016\000\000\357\bY\347\267\353\000\000\314VpkJ\230\000\000\000\000\000\000(\216\000\000\022+9e\017\032\000\0002G\224\260~P\000\000O\213\021\213m\213\000\000\326?\311{\335t\000\000|\266\367<\037\356\000\000\000\000\000\000\257\307\000\000\204w\303\315\341\211\000\000\020\033G\367\037\243\000\000_\031\021\0160\306\000\000\262n\265\212=\201\000\000\372\017Q\233\315\f\000\000\000\000\000\000Y\310\000\000\177!p}(\370\000\000~\306/\273\364s\000\000\245\252\361\214\314\264\000\000\245\371\255\276\330\333\000\000\360_\2648\256\261\000\000\000\000\000\000\026\232\000\000\231\352\270\360\311\201\000\000w\021F\013\312\251\000\000\027Lc\242\033K\000\000\030\324\277-\272{\000\000\233\371\203Z\341\345\000\000\000\000\000\000\244|\000\000\221\277\\\360o\326\000\000\235e\2112y\006\000\000\005\210\251\306\306\330\000\000\300\326;n\355a\000\000\270e\024;\277.\000\000\000\000\000\000#-\000\000\216A\034\364\241\252\000\000\2276?\254\331X\000\000\367b\016\236\203\324\000\000fz\312\316\037\233\000\000\300y\214\335^\032\000\000\000\000\000\000&\372\000\000\232#\205Q+N\000\000(\326u\262\300Q\000\000\224\375\312\030'\225\000\000\242)J\212\236\277\000\000\037Cm:\214\031\000\000\000\000\000\000\203\\\000\000j\r\343\353\273\230\000\000\030\225\213\250\231\261\000\000C\013\326\211\215\017\000\000\241k\346\025\225\302\000\000r\343\317!_x\000\000\000\000\000\000i\253\000\0006Eayi\315\000\000\007\265?^\262\346\000\000\345G#N\330e\000\000r\024\325\317\276W\000\000\244\227v\000XI\000\000\000\000\000\000d\023\000\000\027\240\250\304\364\360\000\000\321vh\315\212p\000\000\321\232\025\326\211\370\000\000\234\026\027vw\264\000\000\177a\2608\031\243\000\000\000\000\000\000~[\000\000\312#\357\365\270\360\000\000\201\356\270e\322\375\000\000\356\007\334\231?\245\000\000\001\220V\024Z\025\000\000\232\212\206\231\350\032\000\000\000\000\000\000x\004\000\000\212\016\366\362x\227\000\000\360\300\312\273\313\034\000\000\351\314\301\325\300b\000\000\212J\024\300.\036\000\000\021{\016\225`!\000\000\000\000\000\000&\351\000\000\332\200\036b\226\016\000\000Q\2354\263\277D\000\0004\371<P\230X\000\000bx\240\000(8\000\000\251\004O\375\361\211\000\000\000\000\000\000\200\325\000\000\034U\0069B9\000\000\233\207\262{\346\220\000\000\2058\036\304y\346\000\000/\254\302}\200\347\000\000}\223\265\202\307\030\000\000\000\000\000\000\262M\000\000\316\231\336\215mc\000\000\234Kdn\236/\000\000\020\200?\363\030\034\000\0006C\265*h\242\000\000%\245(G\340\341\000\000\000\000\000\000\354\034\000\000j\nC\266\300<\000\000p2\025cB\024\000\000&\362\032\363u\346\000\000\206\023\207\207\213\250\000\000\335r\336\303\230\201\000\000\000\000\000\000S\336\000\000\336\377\031\300\"\005\000\000\002\263z\225/A\000\000\245\232\314{g\262\000\000\024?\371Q\016D\000\000\334\371Mr5\327\000\000\000\000\000\000\361\022\000\000\326\222\345\037\371F\000\000F\3020i\304\267\000\000\222\303\027\365\tf\000\000\033\"\bF.c\000\000T\250{7\270\\\000\000\000\000\000\000\361;"
	.size	pqz_0_2_0_p256__RNvNtNtCscD5qZyE5nUN_11pqz_kernels4p2565table4BASE, 19968
	.text
	.machine pop
