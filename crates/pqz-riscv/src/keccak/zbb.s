# Lane (x, y) lives in register 7 + x + 5y. That leaves x1, x5 and x6 for other values.
#
#            x = 0    1    2    3    4
#    y = 0      x7   x8   x9  x10  x11
#        1     x12  x13  x14  x15  x16
#        2     x17  x18  x19  x20  x21
#        3     x22  x23  x24  x25  x26
#        4     x27  x28  x29  x30  x31
#
# The frame holds the state's address at 0, the next constant's address at 8, two of theta's
# parities at 16 and 24, and the caller's registers from 32 on.

.option push
.option arch, +zbb

.macro parity c, a0, a1, a2, a3, a4
    xor   \c, \a0, \a1
    xor   \c, \c, \a2
    xor   \c, \c, \a3
    xor   \c, \c, \a4
.endm

.macro add_to_column d, lanes:vararg
    .irp lane, \lanes
    xor   \lane, \lane, \d
    .endr
.endm

# Chi on one row, in place, except that the result for b1 goes to `out1`.
.macro chi b0, b1, b2, b3, b4, out1, spare
    andn  x5, \b4, \b3
    andn  \spare, \b3, \b2
    andn  x6, \b2, \b1
    xor   \b2, \b2, x5
    andn  x5, \b0, \b4
    xor   \b3, \b3, x5
    andn  x5, \b1, \b0
    xor   \b0, \b0, x6
    xor   \b4, \b4, x5
    xor   \out1, \b1, \spare
.endm

# One round, whose constant is `offset` bytes on. It leaves the constants' address in x6.
.macro round offset
    # Theta adds D[x] = C[x - 1] ^ rol(C[x + 1], 1) to column x, once C[x] has been taken.
    parity x5, x8, x13, x18, x23, x28
    parity x1, x7, x12, x17, x22, x27
    parity x6, x9, x14, x19, x24, x29
    sd    x5, 24(sp)                  # C[1]
    sd    x1, 16(sp)                  # C[0]
    rori  x5, x6, 63
    xor   x5, x5, x1                  # D[1]
    parity x1, x11, x16, x21, x26, x31
    add_to_column x5, x8, x13, x18, x23, x28
    rori  x5, x1, 63
    xor   x6, x6, x5                  # D[3]
    parity x5, x10, x15, x20, x25, x30
    add_to_column x6, x10, x15, x20, x25, x30
    ld    x6, 16(sp)
    rori  x6, x6, 63
    xor   x6, x6, x5                  # D[4]
    add_to_column x6, x11, x16, x21, x26, x31
    ld    x6, 24(sp)
    rori  x5, x5, 63
    xor   x5, x5, x6                  # D[2]
    rori  x6, x6, 63
    xor   x6, x6, x1                  # D[0]
    add_to_column x5, x9, x14, x19, x24, x29
    add_to_column x6, x7, x12, x17, x22, x27

    # Rho and pi move 24 lanes round one cycle. Lane (1, 0) waits in x1 until chi.
    rori  x1,  x13, 64 - 44
    rori  x13, x16, 64 - 20
    rori  x16, x29, 64 - 61
    rori  x29, x21, 64 - 39
    rori  x21, x27, 64 - 18
    rori  x27, x9,  64 - 62
    rori  x9,  x19, 64 - 43
    rori  x19, x20, 64 - 25
    rori  x20, x26, 64 - 8
    rori  x26, x30, 64 - 56
    rori  x30, x22, 64 - 41
    rori  x22, x11, 64 - 27
    rori  x11, x31, 64 - 14
    rori  x31, x28, 64 - 2
    rori  x28, x15, 64 - 55
    rori  x15, x23, 64 - 45
    rori  x23, x12, 64 - 36
    rori  x12, x10, 64 - 28
    rori  x10, x25, 64 - 21
    rori  x25, x24, 64 - 15
    rori  x24, x18, 64 - 10
    rori  x18, x14, 64 - 6
    rori  x14, x17, 64 - 3
    rori  x17, x8,  64 - 1

    chi   x7, x1, x9, x10, x11, x8, x8
    chi   x12, x13, x14, x15, x16, x13, x1
    chi   x17, x18, x19, x20, x21, x18, x1
    chi   x22, x23, x24, x25, x26, x23, x1
    chi   x27, x28, x29, x30, x31, x28, x1

    # Iota.
    ld    x6, 8(sp)
    ld    x5, \offset(x6)
    xor   x7, x7, x5
.endm

# Loads or stores the registers that belong to the caller.
.macro callers_registers operation
    \operation ra, 32(sp)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    \operation s\n, 40 + 8 * \n(sp)
    .endr
.endm

# Loads or stores the state, whose address is in x5.
.macro lanes operation
    .irp n, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \operation x\n, 8 * \n - 56(x5)
    .endr
.endm

    addi  sp, sp, -144
    callers_registers sd
    sd    a0, 0(sp)
    mv    x5, a0
    mv    x6, a1
    lanes ld
2:  sd    x6, 8(sp)
    round 0
    round 8
    ld    x5, 16(x6)
    addi  x6, x6, 16
    bnez  x5, 2b
    ld    x5, 0(sp)
    lanes sd
    callers_registers ld
    addi  sp, sp, 144
    ret

.irp name, parity, add_to_column, chi, round, callers_registers, lanes
.purgem \name
.endr
.option pop
