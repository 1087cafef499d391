// The two crossings between Rust (o32) and C (o64).
    .set noreorder

// Rust to C: calls the thunk in a2 with a0 and a1. An o64 callee owns 32 bytes above its stack
// pointer, where o32 leaves only 16.
    .section .text.libdragon_call_c, "ax"
    .balign 32
    .globl libdragon_call_c
    .ent libdragon_call_c
libdragon_call_c:
    addiu $sp, -40
    sd $31, 32($sp)
    jalr $6
    nop
    ld $31, 32($sp)
    jr $31
    addiu $sp, 40
    .end libdragon_call_c

// C to Rust: calls the function in t9 with the address of the argument slots and of `Floats`.
// o32 code saves only the lower halves of s0-s8, so they are saved whole here. Rust leaves the odd
// floating-point registers alone, and saves the even ones whole.
#define FLOATS 16
#define SAVED 32
#define FRAME 112
    .macro each_saved operation
    .set offset, SAVED
    .irp register, 16, 17, 18, 19, 20, 21, 22, 23, 30, 31
    \operation $\register, offset($sp)
    .set offset, offset + 8
    .endr
    .endm

    .section .text.libdragon_call_rust, "ax"
    .balign 32
    .globl libdragon_call_rust
    .ent libdragon_call_rust
libdragon_call_rust:
    addiu $sp, -FRAME
    each_saved sd
    // Into the caller's slots for them, just below any further arguments.
    sd $4, FRAME($sp)
    sd $5, FRAME + 8($sp)
    sd $6, FRAME + 16($sp)
    sd $7, FRAME + 24($sp)
    addiu $4, $sp, FRAME
    addiu $5, $sp, FLOATS
    // Inside an interrupt handler libdragon keeps the FPU off until it is used, and saving its
    // registers is slow; t8 tells whether the signature has a float.
    beqz $24, 1f
    nop
    sdc1 $f12, FLOATS($sp)
    jalr $25
    sdc1 $f13, FLOATS + 8($sp)
    b 2f
    ldc1 $f0, FLOATS($sp)
1:  jalr $25
    nop
2:  ld $2, FLOATS($sp)
    each_saved ld
    jr $31
    addiu $sp, FRAME
    .end libdragon_call_rust
