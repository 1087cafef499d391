# DMA routines with libdragon's register conventions. Include them in .text.
#
#   s0  RDRAM address
#   s4  DMEM address, or IMEM offset + 0x1000; comes back advanced by s0 & 7
#   t0  DMA_SIZE(width, height)
#   t1  RDRAM pitch, when the height is above 1
#   t2  DMAExec only: DMA_IN, DMA_OUT, DMA_IN_ASYNC or DMA_OUT_ASYNC
#
# They destroy at and t2.
#include <rsp.inc>

DMAInAsync:
    j DMAExec
    li t2, DMA_IN_ASYNC
DMAOutAsync:
    j DMAExec
    li t2, DMA_OUT_ASYNC
DMAOut:
    j DMAExec
    li t2, DMA_OUT
DMAIn:
    li t2, DMA_IN
DMAExec:
    # While a transfer is pending, a write to any of the three registers would alter it.
    mfc0 $1, COP0_DMA_FULL
    bnez $1, DMAExec
    andi $1, t0, 0xFFF
    mtc0 s4, COP0_DMA_SPADDR
    mtc0 s0, COP0_DMA_RAMADDR
    # skip = pitch - width, and ~(width - 1) is -width.
    not $1, $1
    addu $1, t1
    sll $1, 20
    bltz t2, 1f
    or $1, t0
    j 2f
    mtc0 $1, COP0_DMA_READ
1:  mtc0 $1, COP0_DMA_WRITE
2:  andi $1, s0, 7
    addu s4, $1
    andi t2, SP_STATUS_DMA_BUSY | SP_STATUS_DMA_FULL

# Waits until the status bits in t2 are clear.
SpStatusWait:
    mfc0 $1, COP0_SP_STATUS
    and $1, t2
    bnez $1, SpStatusWait
    nop
JrRa:
    jr ra
    nop

# Waits until every transfer has finished.
DMAWaitIdle:
    j SpStatusWait
    li t2, SP_STATUS_DMA_BUSY | SP_STATUS_DMA_FULL

# Waits until another transfer can be queued. The last bytes of the one before the running one may
# take 16 more cycles to land, so use DMAWaitIdle before touching them.
DMAWaitReady:
    j SpStatusWait
    li t2, SP_STATUS_DMA_FULL
