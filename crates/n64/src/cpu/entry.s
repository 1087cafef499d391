# Where the CPU enters the program: at boot, and at an exception.
.set push
.set noreorder
.set noat

.section .text.boot, "ax"
.global _start
_start:
    # RI_CONFIG: fix the RDRAM current. Under automatic control an SP DMA of mostly one-bits,
    # such as a white span, corrupts later cache-line transfers (rasky/n64_corruption_bug).
    # An iQue has no RDRAM, and IPL3 marks it with a 1 in byte 11 of DMEM.
    lui     $8, 0xA400
    lw      $9, 8($8)
    andi    $9, $9, 0xFF
    xori    $9, $9, 1
    beqz    $9, 1f
    lui     $8, 0xA470
    ori     $9, $0, 0x20
    sw      $9, 4($8)
1:

    # Status: FPU on, with 32 registers; interrupts off.
    lui     $8, 0x3400
    mtc0    $8, $12
    # The stack starts at the top of RDRAM, whose size IPL3 left in DMEM.
    lui     $8, 0xA400
    lw      $9, 0($8)
    lui     $8, 0x8000
    addu    $sp, $8, $9
    # FCSR: flush denormal results to zero, which would otherwise trap; no other traps.
    lui     $8, 0x0100
    ctc1    $8, $31
    # Clear .bss. IPL3 clears RDRAM by DMA from IMEM, which in cen64 runs on into DMEM.
    lui     $8, %hi(__bss_start)
    addiu   $8, $8, %lo(__bss_start)
    lui     $9, %hi(__heap_start)
    addiu   $9, $9, %lo(__heap_start)
1:  sd      $0, 0($8)
    addiu   $8, $8, 8
    sltu    $10, $8, $9
    bnez    $10, 1b
    nop
    j       __n64_main
    addiu   $sp, $sp, -16

.section .text.hot.queue.0, "ax"
.global __vector_stub
__vector_stub:
    mfc0    $26, $13
    j       __exception
    andi    $26, $26, 0x7C
    nop

# All 64 bits of each register that the n32 ABI lets a callee change.
.macro each_register integer, float
    .irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,24,25,31
    \integer $\n, 8*\n($sp)
    .endr
    .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    \float $f\n, 256+8*\n($sp)
    .endr
.endm

# Interrupts and FPU traps return. Their frame is `exception::Saved`.
__exception:
    beqz    $26, 2f
    xori    $26, $26, 15 << 2
    bnez    $26, 1f
    nop
    # An FPU trap may have a branch to finish, which can read any register.
    .irp n, 0,16,17,18,19,20,21,22,23,26,27,28,29,30
    sd      $\n, 8*\n-544($sp)
    .endr
2:  addiu   $sp, $sp, -544
    each_register sd, sdc1
    mfhi    $8
    mflo    $9
    mfc0    $10, $14
    cfc1    $11, $31
    sd      $8, 512($sp)
    sd      $9, 520($sp)
    sw      $10, 528($sp)
    sw      $11, 532($sp)

    jal     __n64_exception
    move    $4, $sp

    ld      $8, 512($sp)
    ld      $9, 520($sp)
    lw      $10, 528($sp)
    lw      $11, 532($sp)
    mthi    $8
    mtlo    $9
    mtc0    $10, $14
    ctc1    $11, $31
    each_register ld, ldc1
    addiu   $sp, $sp, 544
    eret

    # A fault gets a stack of its own, since the program's may be the cause.
1:  move    $4, $31
    move    $5, $sp
    lui     $sp, %hi(__fault_stack_top)
    j       __n64_fault
    addiu   $sp, $sp, %lo(__fault_stack_top)

.section .bss.fault_stack, "aw", @nobits
.balign 16
.space 8192
__fault_stack_top:

.text
.set pop
