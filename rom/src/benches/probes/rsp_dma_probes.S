# Microcode that times the RSP's DMA, for dma.rs.
#
# Each command takes the address of 8 bytes of results in a0, and in a1 that of two 2 KiB pages
# which hold the same word throughout. It reports a figure and the first word that it fetched.
# Times are taken here from the RDP's clock, which has 24 bits. No transfer is started without room
# in the queue, and none is running when a command ends.

#include <rsp_queue.inc>

.set noreorder
.set noat

#define figure t8
#define count t7

.data
  RSPQ_BeginOverlayHeader
    RSPQ_DefineCommand QueuedReads, 16
    RSPQ_DefineCommand AwaitedReads, 16
    RSPQ_DefineCommand QuadLoadsBesideDma, 16
    RSPQ_DefineCommand PackedLoadsBesideDma, 16
    RSPQ_DefineCommand ArithmeticBesideDma, 16
    RSPQ_DefineCommand Landing, 16
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

.bss
  .align 4
RESULTS: .ds.b 16
ELSEWHERE: .ds.b 128
BUFFER: .ds.b 2048

.text

.macro await_clear register
1:
  mfc0 t0, \register
  bnez t0, 1b
  nop
.endm

.macro await_idle
  await_clear COP0_DMA_FULL
  await_clear COP0_DMA_BUSY
.endm

# Waits for an earlier command's transfers, and empties the word that Report shows.
Begin:
  await_idle
  ori s4, zero, %lo(BUFFER)
  jr ra
  sw zero, 0(s4)

ReportTime:
  await_idle
  mfc0 t0, COP0_DP_CLOCK
  subu figure, t0, figure
  sll figure, figure, 8
  srl figure, figure, 8
Report:
  ori t1, zero, %lo(RESULTS)
  lw t0, 0(s4)
  sw figure, 0(t1)
  sw t0, 4(t1)
  ori t2, zero, 7
  mtc0 t1, COP0_DMA_SPADDR
  mtc0 a0, COP0_DMA_RAMADDR
  mtc0 t2, COP0_DMA_WRITE
  await_idle
  j RSPQ_Loop
  nop

# 4,096 reads of a3 + 1 bytes, each started once `register` is clear. The bits of a2 flip in the
# address from one to the next. With no waiting the loop takes 10 cycles.
.macro small_reads register
  jal Begin
  ori count, zero, 4096
  mfc0 figure, COP0_DP_CLOCK
2:
  mfc0 t0, \register
  addiu count, count, -1
  xor a1, a1, a2
  bnez t0, 4f
  nop
3:
  mtc0 s4, COP0_DMA_SPADDR
  mtc0 a1, COP0_DMA_RAMADDR
  bnez count, 2b
  mtc0 a3, COP0_DMA_READ
  j ReportTime
  nop
4:
  mfc0 t0, \register
  beqz t0, 3b
  nop
  b 4b
  nop
.endm

QueuedReads:
  small_reads COP0_DMA_FULL

AwaitedReads:
  small_reads COP0_DMA_BUSY

# 16 times: start a 2 KiB transfer, run 512 instructions of one kind, which outlast it, and wait for
# it. a2 is 0 for no transfer, 1 for a read and -1 for a write.
.macro beside_dma kind
  jal Begin
  ori count, zero, 16
  ori t3, zero, 2047
  mtc0 s4, COP0_DMA_SPADDR
  mtc0 a1, COP0_DMA_RAMADDR
  mtc0 t3, COP0_DMA_READ
  ori t4, zero, %lo(ELSEWHERE)
  await_idle
  mfc0 figure, COP0_DP_CLOCK
2:
  mtc0 s4, COP0_DMA_SPADDR
  mtc0 a1, COP0_DMA_RAMADDR
  beqz a2, 4f
  ori t5, zero, 32
  bltz a2, 3f
  nop
  b 4f
  mtc0 t3, COP0_DMA_READ
3:
  mtc0 t3, COP0_DMA_WRITE
4:
  addiu t5, t5, -1
  .rept 16
    .if \kind == 0
      lqv $v01, 0, 0, t4
    .elseif \kind == 1
      lfv $v01, 0, 0, t4
    .else
      vxor $v01, $v00, $v00
    .endif
  .endr
  bnez t5, 4b
  nop
  await_idle
  addiu count, count, -1
  bnez count, 2b
  nop
  j ReportTime
  nop
.endm

QuadLoadsBesideDma:
  beside_dma 0

PackedLoadsBesideDma:
  beside_dma 1

ArithmeticBesideDma:
  beside_dma 2

# Queues a second read behind a first, and loads the first one's last word a2 + 5 cycles after
# seeing DMA_FULL clear; a2 is 16 at most. The figure counts the stale words in 128 tries, whose
# lengths differ so that the transfers end at every phase of the polling loop.
Landing:
  jal Begin
  ori count, zero, 128
  or figure, zero, zero
  ori t4, zero, %lo(ELSEWHERE)
  ori t5, zero, 127
  # Each of the LateLoads takes 96 bytes.
  sll t6, a2, 1
  addu t6, t6, a2
  sll t6, t6, 5
  addiu t6, t6, %lo(LateLoads)
NextTry:
  sll t3, count, 3
  addiu t3, t3, 511
  addu s0, s4, t3
  sw zero, -3(s0)
  mtc0 s4, COP0_DMA_SPADDR
  mtc0 a1, COP0_DMA_RAMADDR
  mtc0 t3, COP0_DMA_READ
  await_clear COP0_DMA_FULL
  mtc0 t4, COP0_DMA_SPADDR
  mtc0 a1, COP0_DMA_RAMADDR
  jr t6
  mtc0 t5, COP0_DMA_READ
Loaded:
  sltiu t1, t1, 1
  addu figure, figure, t1
  await_idle
  addiu count, count, -1
  bnez count, NextTry
  nop
  j Report
  nop

.macro late_load delay
  await_clear COP0_DMA_FULL
  .rept \delay
    nop
  .endr
  lw t1, -3(s0)
  j Loaded
  .rept 19 - \delay
    nop
  .endr
.endm

LateLoads:
  late_load 0
  late_load 1
  late_load 2
  late_load 3
  late_load 4
  late_load 5
  late_load 6
  late_load 7
  late_load 8
  late_load 9
  late_load 10
  late_load 11
  late_load 12
  late_load 13
  late_load 14
  late_load 15
  late_load 16
