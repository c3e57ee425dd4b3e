# Macros for a loop over strips of coefficients. The loop starts at the label 2.
#
#   t1  the coefficients in a strip, a power of two and at least 8
#   t6  twice that
#   t4  four times that
#   t5  the coefficients that are left
#   t0  scratch

# Starts on `count` coefficients, at most `most` at a time.
.macro start_strips sew, lmul, count=256, most=256
    li          t0, \most
    vsetvli     t1, t0, \sew, \lmul, ta, ma
    slli        t6, t1, 1
    slli        t4, t1, 2
    li          t5, \count
.endm

.macro next_strip
    sub         t5, t5, t1
    bnez        t5, 2b
.endm

# Changes the width of a lane, and keeps the number of lanes.
.macro lanes sew, lmul
    vsetvli     zero, zero, \sew, \lmul, ta, ma
.endm

# Loads or stores a strip, and moves the pointer on by `step` bytes.
.macro strip operation, vector, pointer, step
    \operation  \vector, (\pointer)
    add         \pointer, \pointer, \step
.endm

# Stores the 32-bit lanes of v8, at LMUL 2, as 16-bit ones.
.macro store_halves pointer
    lanes       e16, m1
    vnsrl.wi    v10, v8, 0
    strip       vse16.v, v10, \pointer, t6
.endm

# The same as bytes.
.macro store_bytes pointer
    lanes       e16, m1
    vnsrl.wi    v10, v8, 0
    lanes       e8, mf2
    vnsrl.wi    v11, v10, 0
    strip       vse8.v, v11, \pointer, t1
.endm

# Bit strings are converted to and from the 32-bit lanes of v8, at LMUL 2. A strip has at most 64
# values, so that a byte can index all of its bytes.
#
#   t2  the packed bytes in a strip
#   v2  each value's first bit
#   v4  how far that bit is into its byte
.macro start_bits bits, most
    start_strips e32, m2, 256, \most
    li          t0, \bits
    mul         t2, t1, t0
    srli        t2, t2, 3
    vid.v       v2
    vmul.vx     v2, v2, t0
    vand.vi     v4, v2, 7
.endm

# Makes v2 index the four bytes from each value's first on. t3 is the mask of a value.
.macro start_unpacking bits, most=64
    start_bits  \bits, \most
    vsrl.vi     v2, v2, 3
    li          t0, 0x01010101
    vmul.vx     v2, v2, t0
    li          t0, 0x03020100
    vadd.vx     v2, v2, t0
    li          t3, (1 << \bits) - 1
.endm

# The gather also takes bytes beyond those loaded, but the mask removes them.
.macro unpack pointer
    vsetvli     zero, t2, e8, m2, ta, ma
    strip       vle8.v, v6, \pointer, t2
    vsetvli     zero, t4, e8, m2, ta, ma
    vrgather.vv v8, v6, v2
    vsetvli     zero, t1, e32, m2, ta, ma
    vsrl.vv     v8, v8, v4
    vand.vx     v8, v8, t3
.endm

# Loads the rows of a table from packing.rs into v24 to v31.
.macro start_packing bits, table
    start_bits  \bits, 64
    vsetvli     zero, t2, e8, m2, ta, ma
    .irp row, v24, v26, v28, v30
    vle8.v      \row, (\table)
    addi        \table, \table, 160
    .endr
    vsetvli     zero, t1, e32, m2, ta, ma
.endm

# Each value must be below 2^bits. A byte has parts of two values, or of more at 5 and 3 bits.
.macro pack bits, pointer
    vsll.vv     v8, v8, v4
    vsetvli     zero, t2, e8, m2, ta, ma
    vrgather.vv v10, v8, v24
    vrgather.vv v12, v8, v26
    vor.vv      v10, v10, v12
    .if \bits == 3 || \bits == 5
    vrgather.vv v12, v8, v28
    vor.vv      v10, v10, v12
    .endif
    .if \bits == 3
    vrgather.vv v12, v8, v30
    vor.vv      v10, v10, v12
    .endif
    strip       vse8.v, v10, \pointer, t2
    vsetvli     zero, t1, e32, m2, ta, ma
.endm

# For a sampler: moves the candidates of v8 that are below `limit` to the front of v12, as many as
# are still wanted. It leaves their number in vl and t0, and takes it from t5.
.macro accept limit, sew=e32
    vmsltu.vx   v0, v8, \limit
    vcompress.vm v12, v8, v0
    vcpop.m     t0, v0
    bleu        t0, t5, 3f
    mv          t0, t5
3:  sub         t5, t5, t0
    vsetvli     zero, t0, \sew, m2, ta, ma
.endm

# Ends a sampler's loop when nothing is wanted or the stream is used up.
.macro next_candidates pointer, end
    beqz        t5, 4f
    bne         \pointer, \end, 2b
4:
.endm

.macro forget_macros
    .irp name, start_strips, next_strip, lanes, strip, store_halves, store_bytes, start_bits, start_unpacking, unpack, start_packing, pack, accept, next_candidates
    .purgem \name
    .endr
.endm
