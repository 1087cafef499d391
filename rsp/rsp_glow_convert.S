## rspasm stamp: source=4651e8ea assembly=aad6f425
## Auto-generated file, transpiled with RSPL
#include <rsp_queue.inc>

.set noreorder
.set noat
.set nomacro

#undef zero
#undef at
#undef v0
#undef v1
#undef a0
#undef a1
#undef a2
#undef a3
#undef t0
#undef t1
#undef t2
#undef t3
#undef t4
#undef t5
#undef t6
#undef t7
#undef s0
#undef s1
#undef s2
#undef s3
#undef s4
#undef s5
#undef s6
#undef s7
#undef t8
#undef t9
#undef k0
#undef k1
#undef gp
#undef sp
#undef fp
#undef ra
.equ hex.$zero, 0
.equ hex.$at, 1
.equ hex.$v0, 2
.equ hex.$v1, 3
.equ hex.$a0, 4
.equ hex.$a1, 5
.equ hex.$a2, 6
.equ hex.$a3, 7
.equ hex.$t0, 8
.equ hex.$t1, 9
.equ hex.$t2, 10
.equ hex.$t3, 11
.equ hex.$t4, 12
.equ hex.$t5, 13
.equ hex.$t6, 14
.equ hex.$t7, 15
.equ hex.$s0, 16
.equ hex.$s1, 17
.equ hex.$s2, 18
.equ hex.$s3, 19
.equ hex.$s4, 20
.equ hex.$s5, 21
.equ hex.$s6, 22
.equ hex.$s7, 23
.equ hex.$t8, 24
.equ hex.$t9, 25
.equ hex.$k0, 26
.equ hex.$k1, 27
.equ hex.$gp, 28
.equ hex.$sp, 29
.equ hex.$fp, 30
.equ hex.$ra, 31
#define vco 0
#define vcc 1
#define vce 2

.data
  RSPQ_BeginOverlayHeader
    RSPQ_DefineCommand GlowProbe, 4
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

.bss
  TEMP_STATE_MEM_START:
    .align 4
    BUFFERS: .ds.b 3200
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

GlowProbe:
  ori $s7, $zero, %lo(BUFFERS)                       ## L:79   |      ^ | u32 buffer = BUFFERS;
  addiu $s6, $zero, 15                               ## L:80   |      2 | u32 shape = 15;
  vxor $v28, $v00, $v00.e0                           ## L:81   |      ^ | vec16 lanes = 0;
  vnor $v27, $v00, $v00.v                            ## L:82   |      3 | vec16 ones = VZERO ~| VZERO;
  sqv $v27, 0, 0, $s7                                ## L:83   |   ***7 | store(ones, buffer);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  lfv $v28, 0, 0, $s7                                ## L:85   |      8 | asm_op("lfv", lanes, 0, 0, buffer);
  sqv $v28, 0, 0, $s7                                ## L:86   |  ***12 | store(lanes, buffer);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  LABEL_GlowProbe_0001:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:32   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowProbe_0001               ## L:32   |     13 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:32   |    *15 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowProbe_0002:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:47   |     16 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:48   |     17 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_WRITE                           ## L:49   |   **20 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  LABEL_GlowProbe_0003:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:24   |     21 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowProbe_0003               ## L:18   |   **24 | asm("## fence");
  nop                                                ## L:18   |    *26 | asm("## fence");
  LABEL_GlowProbe_0004:
  j RSPQ_Loop                                        ## L:19   |     27 | }
  nop                                                ## L:19   |    *29 | }

OVERLAY_CODE_END:

#define zero $0
#define v0 $2
#define v1 $3
#define a0 $4
#define a1 $5
#define a2 $6
#define a3 $7
#define t0 $8
#define t1 $9
#define t2 $10
#define t3 $11
#define t4 $12
#define t5 $13
#define t6 $14
#define t7 $15
#define s0 $16
#define s1 $17
#define s2 $18
#define s3 $19
#define s4 $20
#define s5 $21
#define s6 $22
#define s7 $23
#define t8 $24
#define t9 $25
#define k0 $26
#define k1 $27
#define gp $28
#define sp $29
#define fp $30
#define ra $31

.set at
.set macro