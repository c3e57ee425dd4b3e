# What the passes of passes.rs share. Vector registers are given by number, at LMUL 2.
#
#   v8, v10, v12, v14  a strip of each quarter
#   v16, v20, v24      the twiddles: one for the layer between halves, two for that between quarters
#   v18, v22, v26      their quotients
#   v0 to v7           scratch
#   a2, a3             the table of twiddles, and q

.macro start_pass
    start_strips e{bits}, m2, 64, 64
    li          t2, {bits} / 8
    mul         t2, t2, t1
    slli        t3, t2, 2
    .if {periodic}
    load_twiddles
    .endif
.endm

# Loads or stores the strip that starts `row` times 64 lanes from `pointer`.
.macro row operation, vector, pointer, row
    .if \row
    addi        t0, \pointer, \row * 8 * {bits}
    \operation\(){bits}.v v\vector, (t0)
    .else
    \operation\(){bits}.v v\vector, (\pointer)
    .endif
.endm

.macro quarters operation, pointer
    row         \operation, 8, \pointer, 0
    row         \operation, 10, \pointer, 1
    row         \operation, 12, \pointer, 2
    row         \operation, 14, \pointer, 3
    add         \pointer, \pointer, t2
.endm

.macro load_twiddle zeta, quotient, first_row
    row         vle, \zeta, a2, \first_row
    .if {vmulq} == 0
    row         vle, \quotient, a2, (\first_row+1)
    .endif
.endm

.macro load_twiddles
    load_twiddle 16, 18, 0
    .if {layers} == 2
    load_twiddle 20, 22, 2
    load_twiddle 24, 26, 4
    .endif
    add         a2, a2, t2
.endm

# Sets d to x times a twiddle, and e to y times another. The two are interleaved for cores that
# issue in order.
.macro products d, x, zeta, zeta_quotient, e, y, eta, eta_quotient
    .if {vmulq}
    .insn r     0x0b, 0, 0, x\d, x\zeta, x\x  # vmulq.vv
    .insn r     0x0b, 0, 0, x\e, x\eta, x\y
    .else
    vmulh.vv    v4, v\x, v\zeta_quotient
    vmulh.vv    v6, v\y, v\eta_quotient
    vmul.vv     v\d, v\x, v\zeta
    vmul.vv     v\e, v\y, v\eta
    vnmsac.vx   v\d, a3, v4
    vnmsac.vx   v\e, a3, v6
    .endif
.endm

# Sets d to x times a constant, within 3q/4. Without vmulq the constant is in Montgomery form, and
# `twisted` is that times the inverse of q.
.macro scale d, x, constant, twisted
    .if {vmulq}
    .insn r     0x0b, 1, 0, x\d, \constant, x\x  # vmulq.vx
    .else
    vmul.vx     v4, v\x, \twisted
    vmulh.vx    v\d, v\x, \constant
    vmulh.vx    v4, v4, a3
    vsub.vv     v\d, v\d, v4
    .endif
.endm

# (a, b) becomes (a + t, a - t), and (c, d) likewise, for the products t in v0 and v2.
.macro add_products a, b, c, d
    vsub.vv     v\b, v\a, v0
    vadd.vv     v\a, v\a, v0
    vsub.vv     v\d, v\c, v2
    vadd.vv     v\c, v\c, v2
.endm

# Adds b to a and d to c, and leaves b - a and d - c in v0 and v2.
.macro sums_and_differences a, b, c, d
    vsub.vv     v0, v\b, v\a
    vsub.vv     v2, v\d, v\c
    vadd.vv     v\a, v\a, v\b
    vadd.vv     v\c, v\c, v\d
.endm

.macro forget_pass_macros
    .irp name, start_pass, row, quarters, load_twiddle, load_twiddles, products, scale, add_products, sums_and_differences
    .purgem \name
    .endr
.endm
