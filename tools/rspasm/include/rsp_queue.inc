# The resident dispatcher, and the part of libdragon's overlay interface that RSPL kernels use.
# An overlay includes this first; the assembler keeps only what lies past the reserved areas.
#
# The CPU fills in DISPATCH_NEXT and DISPATCH_LEFT, sets the PC to 0 and un-halts the RSP, which runs
# the list, waits for the last DMA and breaks.
#ifndef RSP_QUEUE_INC
#define RSP_QUEUE_INC
#include <rsp.inc>

#define vzero $v00
#define vshift $v30
#define vshift8 $v31
#define rspq_dmem_buf_ptr gp
#define rspq_cmd_size t7
#define CMD_ADDR(offset, size) %lo(RSPQ_DMEM_BUFFER + (offset) - (size))(rspq_dmem_buf_ptr)

    .data
DISPATCH_NEXT:       .word 0    # physical address of the next list entry
DISPATCH_LEFT:       .word 0    # entries still to run
DISPATCH_LOADED:     .word 0    # text address of the overlay in memory
DISPATCH_FAULT:      .word 0    # after a failed assertion, its code << 16 | 1
    vsll_data
    vsll8_data
RSPQ_SCRATCH_MEM:    .ds.b 32

# The list entry being run.
DISPATCH_TEXT:       .word 0
DISPATCH_TEXT_BYTES: .half 0
DISPATCH_DATA_BYTES: .half 0
DISPATCH_DATA:       .word 0
DISPATCH_ENTRY:      .half 0
DISPATCH_CMD_BYTES:  .half 0
RSPQ_DMEM_BUFFER:    .ds.b 48
    .equ DISPATCH_ENTRY_BYTES, . - DISPATCH_TEXT

# libdragon sets this while its RDP validator runs. Here it stays 0.
RDPQ_DEBUG:          .word 0, 0

    .text
    # A console can misbehave in the first instructions after an un-halt; libdragon pads its wake-up
    # path for the same unexplained fault. Nothing that matters goes here.
    nop
    nop
    nop
    nop

RSPQ_Loop:
    lw t0, %lo(DISPATCH_LEFT)
    lw s0, %lo(DISPATCH_NEXT)
    li s4, %lo(DISPATCH_TEXT)
    beqz t0, dispatch_finish
    addiu t0, -1
    sw t0, %lo(DISPATCH_LEFT)
    addiu t0, s0, DISPATCH_ENTRY_BYTES
    sw t0, %lo(DISPATCH_NEXT)
    # Transfers run in order, so this also waits for whatever the last command left running.
    jal DMAIn
    li t0, DMA_SIZE(DISPATCH_ENTRY_BYTES, 1)

    lw s0, %lo(DISPATCH_TEXT)
    lw t3, %lo(DISPATCH_LOADED)
    lhu t0, %lo(DISPATCH_TEXT_BYTES)
    beq s0, t3, dispatch_run
    li s4, %lo(_ovl_text_start)
    sw s0, %lo(DISPATCH_LOADED)
    jal DMAIn
    addiu t0, -1

    lhu t0, %lo(DISPATCH_DATA_BYTES)
    lw s0, %lo(DISPATCH_DATA)
    beqz t0, dispatch_run
    li s4, %lo(_ovl_data_start)
    jal DMAIn
    addiu t0, -1

dispatch_run:
    lhu t6, %lo(DISPATCH_ENTRY)
    lhu rspq_cmd_size, %lo(DISPATCH_CMD_BYTES)
    lw a0, %lo(RSPQ_DMEM_BUFFER)
    lw a1, %lo(RSPQ_DMEM_BUFFER + 4)
    lw a2, %lo(RSPQ_DMEM_BUFFER + 8)
    lw a3, %lo(RSPQ_DMEM_BUFFER + 12)
    move rspq_dmem_buf_ptr, rspq_cmd_size
    vxor vzero, vzero, vzero
    lqv vshift, %lo(V_SHIFT), zero
    lqv vshift8, %lo(V_SHIFT8), zero
    jr t6
    li ra, %lo(RSPQ_Loop)

# RSPL's assert() jumps here with its code in the upper half of at.
assertion_failed:
    ori $1, 1
    sw $1, %lo(DISPATCH_FAULT)
dispatch_finish:
    jal DMAWaitIdle
    nop
    break
    nop
    j _start
    nop

#include <rsp_dma.inc>

    .data
    .org RSPASM_OVERLAY_DMEM
_ovl_data_start:
    .text
    .org RSPASM_OVERLAY_IMEM
_ovl_text_start:

#endif
