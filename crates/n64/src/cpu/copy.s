# memcpy and memmove, in place of the compiler's.
#
# The data cache is direct-mapped, so blocks a multiple of 8 KiB apart share its lines, and a copy
# that goes word by word misses at every access. This one reads two whole lines into registers
# before it writes any, so it misses once a line wherever the blocks lie. The left and right forms
# of the loads and stores take any alignment.
#
# Arguments: $4 target, $5 source, $6 bytes. The target is also the result.
.set push
.set noreorder
.set noat

.macro move_doublewords left, right, base, registers:vararg
    .set offset, 0
    .irp register, \registers
    \left   \register, offset(\base)
    \right  \register, offset+7(\base)
    .set offset, offset + 8
    .endr
.endm

.macro copy_32
    move_doublewords ldl, ldr, $5, $8, $9, $10, $11
    move_doublewords sdl, sdr, $4, $8, $9, $10, $11
.endm

.macro copy_8
    move_doublewords ldl, ldr, $5, $8
    move_doublewords sdl, sdr, $4, $8
.endm

.macro copy_4
    lwl     $8, 0($5)
    lwr     $8, 3($5)
    swl     $8, 0($4)
    swr     $8, 3($4)
.endm

.macro copy_1
    lbu     $8, 0($5)
    sb      $8, 0($4)
.endm

# Copies pieces of `size` bytes for as long as that many are left.
.macro upwards size
    sltiu   $7, $6, \size
    bnez    $7, 2f
    nop
1:  copy_\size
    addiu   $6, $6, -\size
    sltiu   $7, $6, \size
    addiu   $5, $5, \size
    beqz    $7, 1b
    addiu   $4, $4, \size
2:
.endm

# The same from the end, with $4 and $5 just past what is left.
.macro downwards size
    sltiu   $7, $6, \size
    bnez    $7, 2f
1:  addiu   $3, $6, -\size
    addiu   $5, $5, -\size
    addiu   $4, $4, -\size
    copy_\size
    sltiu   $7, $3, \size
    beqz    $7, 1b
    move    $6, $3
2:
.endm

# In a long copy, goes byte by byte until the source is at the edge of a cache line.
.macro align_source before, after
    sltiu   $7, $6, 256
    bnez    $7, 2f
1:  andi    $7, $5, 15
    beqz    $7, 2f
    nop
    lbu     $8, \before($5)
    addiu   $5, $5, \before + \after
    sb      $8, \before($4)
    addiu   $4, $4, \before + \after
    b       1b
    addiu   $6, $6, -1
2:
.endm

# LLVM may pass a 32-bit argument with anything in the upper half of its register, and only a
# sign-extended address is a valid one.
.macro extend_arguments
    sll     $4, $4, 0
    sll     $5, $5, 0
    sll     $6, $6, 0
.endm

.section .text.hot.queue.9, "ax"
.global memcpy, memmove
.type memcpy, @function
.type memmove, @function
memmove:
    extend_arguments
    # Upwards is safe unless the target starts inside the source.
    subu    $7, $4, $5
    sltu    $7, $7, $6
    bnez    $7, .Loverlapping
    nop
memcpy:
    extend_arguments
    move    $2, $4
    align_source 0, 1
    upwards 32
    upwards 8
    upwards 4
    upwards 1
    jr      $31
    nop
.size memcpy, . - memcpy

.Loverlapping:
    move    $2, $4
    addu    $4, $4, $6
    addu    $5, $5, $6
    align_source -1, 0
    downwards 32
    downwards 8
    downwards 1
    jr      $31
    nop
.size memmove, . - memmove

.text
.set pop
