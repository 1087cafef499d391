// The probes that C cannot express.
    .text

    .globl probe_argument_area
probe_argument_area:
    li $8, -1
    .irp offset, 0, 8, 16, 24
    sd $8, \offset($sp)
    .endr
    jr $31

#define INTEGERS 16, 17, 18, 19, 20, 21, 22, 23, 30
#define FLOATS 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
#define PATTERN(n) (0x4123456789ABCD00 + (n))
#define FRAME 544

    .globl call_with_full_registers
call_with_full_registers:
    addiu $sp, -FRAME
    sd $31, 32 + 8 * 31($sp)
    .irp n, INTEGERS
    sd $\n, 32 + 8 * \n($sp)
    dli $\n, PATTERN(\n)
    .endr
    .irp n, FLOATS
    sdc1 $f\n, 288 + 8 * \n($sp)
    dli $8, PATTERN(32 + \n)
    dmtc1 $8, $f\n
    .endr

    jalr $4

    li $2, 0
    .macro note register, expected
    dli $8, \expected
    xor $8, \register
    sltu $8, $0, $8
    sll $2, 1
    or $2, $8
    .endm
    .irp n, INTEGERS
    note $\n, PATTERN(\n)
    ld $\n, 32 + 8 * \n($sp)
    .endr
    .irp n, FLOATS
    dmfc1 $9, $f\n
    note $9, PATTERN(32 + \n)
    ldc1 $f\n, 288 + 8 * \n($sp)
    .endr
    ld $31, 32 + 8 * 31($sp)
    addiu $sp, FRAME
    jr $31
