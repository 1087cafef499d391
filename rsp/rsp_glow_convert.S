## rspasm stamp: source=e95136aa assembly=e0cc6d12
## Auto-generated file, transpiled with RSPL
#define SOURCE_BYTES 1536
#define RESULT_BYTES 768
#define AHEAD_BYTES 160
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
    RSPQ_DefineCommand GlowStream, 12
    RSPQ_DefineCommand GlowMoveOnly, 12
  RSPQ_EndOverlayHeader

  RSPQ_EmptySavedState

.bss
  TEMP_STATE_MEM_START:
    .align 4
    BUFFERS: .ds.b 3072
  TEMP_STATE_MEM_END:

.text
OVERLAY_CODE_START:

GlowProbe:
  ori $s7, $zero, %lo(BUFFERS)                       ## L:137  |      ^ | u32 buffer = BUFFERS;
  addiu $s6, $zero, 15                               ## L:138  |      2 | u32 shape = 15;
  vxor $v28, $v00, $v00.e0                           ## L:139  |      ^ | vec16 lanes = 0;
  vnor $v27, $v00, $v00.v                            ## L:140  |      3 | vec16 ones = VZERO ~| VZERO;
  sqv $v27, 0, 0, $s7                                ## L:141  |   ***7 | store(ones, buffer);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  lfv $v28, 0, 0, $s7                                ## L:124  |      8 | macro first_left(vec16 lanes, u32 from)   { asm_op("lfv", lanes, 0, 0, from); }
  sqv $v28, 0, 0, $s7                                ## L:144  |  ***12 | store(lanes, buffer);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  LABEL_GlowProbe_0001:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:39   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowProbe_0001               ## L:39   |     13 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:39   |    *15 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowProbe_0002:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:63   |     16 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:64   |     17 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_WRITE                           ## L:65   |   **20 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  LABEL_GlowProbe_0003:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:31   |     21 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowProbe_0003               ## L:25   |   **24 | asm("## fence");
  nop                                                ## L:25   |    *26 | asm("## fence");
  LABEL_GlowProbe_0004:
  j RSPQ_Loop                                        ## L:26   |     27 | }
  nop                                                ## L:26   |    *29 | }
GlowStream:
  ori $s7, $zero, %lo(BUFFERS)                       ## L:273  |      ^ | u32 buffer = BUFFERS;
  addiu $s6, $zero, 159                              ## L:276  |      2 | s32 readShape = 160 - 1;
  addiu $s5, $s7, 1376                               ## L:277  |      3 | u32 other = buffer + 1376;
  LABEL_GlowStream_0005:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:39   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowStream_0005              ## L:39   |      4 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:39   |     *6 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowStream_0006:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:55   |      7 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:56   |      8 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:57   |   **11 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  addiu $s4, $a0, 160                                ## L:279  |     12 | u32 next = source + 160;
  addiu $s5, $s7, 1536                               ## L:280  |     13 | other = buffer + 1536;
  addiu $s6, $zero, 1535                             ## L:281  |     14 | readShape = 1536 - 1;
  LABEL_GlowStream_0007:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:39   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowStream_0007              ## L:39   |     15 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:39   |    *17 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowStream_0008:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:55   |     18 | set_dma_addr_rsp(buffer);
  mtc0 $s4, COP0_DMA_RAMADDR                         ## L:56   |     19 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:57   |   **22 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  addiu $s4, $s4, 1536                               ## L:283  |     23 | next += 1536;
  addiu $s3, $s7, 768                                ## L:286  |     24 | u32 red = buffer + 768;
  addiu $s2, $s7, 769                                ## L:287  |     25 | u32 green = buffer + 769;
  addiu $s1, $s7, 770                                ## L:288  |     26 | u32 blue = buffer + 770;
  xor $s0, $s7, $s5                                  ## L:289  |     27 | u32 swapBuffer = buffer ^ other;
  addiu $fp, $s5, 768                                ## L:290  |     28 | u32 swapPointer = other + 768;
  xor $fp, $fp, $s3                                  ## L:291  |     29 | swapPointer ^= red;
  addiu $sp, $zero, 767                              ## L:292  |     30 | u32 writeShape = 768 - 1;
  or $k1, $zero, $s4                                 ## L:293  |     31 | u32 stop = next;
  sll $k0, $a2, 1                                    ## L:294  |     32 | u32 lastChunk = chunks << 1;
  addu $k0, $k0, $a2                                 ## L:295  |     33 | lastChunk += chunks;
  sll $k0, $k0, 9                                    ## L:296  |     34 | lastChunk <<= 9;
  addu $k0, $k0, $s4                                 ## L:297  |     35 | lastChunk += next;
  addiu $k0, $k0, 62464                              ## L:298  |     36 | lastChunk -= 3072;
  addiu $at, $zero, 3968                             ## L:299  |     37 | white.x = 0x0F80;
  mtc2 $at, $v28.e0                                  ## L:299  |     38 | white.x = 0x0F80;
  vor $v28, $v00, $v28.e0                            ## L:300  |  ***42 | white = VZERO | white.x;
  vmudn $v29, $v00, $v00.v                           ## L:85   |     43 | VTEMP = VZERO * VZERO;
  vaddc $v29, $v00, $v00.v                           ## L:86   |     44 | VTEMP = VZERO + VZERO;
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  LABEL_GlowStream_0009:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:39   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowStream_0009              ## L:39   |      ^ | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:39   |    *46 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowStream_000A:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:303  |     47 | set_dma_addr_rsp(buffer);
  nop # inline-ASM                                   ## L:305  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  nop # inline-ASM                                   ## L:305  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  nop # inline-ASM                                   ## L:305  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  nop # inline-ASM                                   ## L:305  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  .set load_at, 608 # inline-ASM                     ## L:307  |      0 | asm(".set load_at, 608");
  .set store_at, -128 # inline-ASM                   ## L:308  |      0 | asm(".set store_at, -128");
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  .align 3 # inline-ASM                              ## L:314  |      0 | asm(".align 3");
  SixthBlock:
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:169  |      ^ | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |     48 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:169  |     49 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     50 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |     51 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     52 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:173  |     53 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |     54 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:169  |     55 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |     56 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     57 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |     58 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     59 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:173  |     60 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:169  |     61 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:169  |     62 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:317  |      ^ | set_dma_addr_rdram(target);
  vlt $v25, $v22, $v28                               ## L:169  |     63 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     64 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |     65 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     66 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:173  |     67 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:169  |     68 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |     69 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |     70 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     71 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |     72 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     73 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:173  |     74 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  xor $s3, $s3, $fp                                  ## L:319  |      ^ | red ^= swapPointer;
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:169  |     75 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mtc0 $sp, COP0_DMA_WRITE                           ## L:321  |      ^ | set_dma_write(writeShape);
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |     76 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  xor $s2, $s2, $fp                                  ## L:323  |      ^ | green ^= swapPointer;
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:169  |     77 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:326  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     78 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  xor $s1, $s1, $fp                                  ## L:328  |      ^ | blue ^= swapPointer;
  .set load_at, -768 # inline-ASM                    ## L:329  |      0 | asm(".set load_at, -768");
  .set store_at, -768 # inline-ASM                   ## L:330  |      0 | asm(".set store_at, -768");
  ReadPolled:
  bne $v0, $zero, PollRead # inline-ASM              ## L:332  |      0 | asm("bne %0, $zero, PollRead", temp);
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:334  |     79 | set_dma_addr_rsp(buffer);
  vmadn $v29, $v27, $v30.e3                          ## L:171  |      ^ | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     80 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:173  |     81 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |     82 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:169  |     83 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |     84 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     85 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |     86 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     87 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:173  |     88 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:169  |     89 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:169  |     90 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:169  |     91 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     92 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |     93 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |     94 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:173  |     95 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:169  |     96 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |     97 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |     98 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |     99 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    100 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    101 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:173  |    102 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  xor $s7, $s7, $s0                                  ## L:337  |      ^ | buffer ^= swapBuffer;
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:169  |    103 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    104 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:169  |    105 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    106 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    107 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    108 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:173  |    109 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    110 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:169  |    111 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    112 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    113 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    114 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    115 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:173  |    116 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:169  |    117 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:169  |    118 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mtc0 $s4, COP0_DMA_RAMADDR                         ## L:339  |      ^ | set_dma_addr_rdram(next);
  vlt $v25, $v22, $v28                               ## L:169  |    119 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    120 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    121 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    122 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:173  |    123 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:169  |    124 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    125 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    126 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    127 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    128 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    129 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:173  |    130 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:169  |    131 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    132 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:169  |    133 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    134 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    135 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    136 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:173  |    137 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    138 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:169  |    139 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    140 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    141 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    142 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    143 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:173  |    144 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:169  |    145 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:169  |    146 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:169  |    147 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    148 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    149 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    150 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:173  |    151 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:169  |    152 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    153 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    154 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    155 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    156 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    157 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:173  |    158 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  beq $s4, $k1, AtEitherEnd # inline-ASM             ## L:343  |      0 | asm("beq %0, %1, AtEitherEnd", next, stop);
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  StartRead:
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:169  |    159 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    160 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:169  |    161 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    162 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    163 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    164 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:173  |    165 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    166 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:169  |    167 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    168 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    169 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    170 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    171 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:173  |    172 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:169  |    173 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:169  |    174 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mtc0 $s6, COP0_DMA_READ                            ## L:347  |      ^ | set_dma_read(readShape);
  vlt $v25, $v22, $v28                               ## L:169  |    175 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    176 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    177 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    178 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:173  |    179 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:169  |    180 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    181 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    182 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    183 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    184 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    185 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:173  |    186 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:169  |    187 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    188 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:169  |    189 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    190 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    191 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    192 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:173  |    193 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    194 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:169  |    195 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    196 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    197 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    198 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    199 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:173  |    200 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:169  |    201 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:169  |    202 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:169  |    203 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    204 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    205 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    206 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:173  |    207 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:169  |    208 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    209 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    210 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    211 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    212 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    213 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:173  |    214 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  addiu $s4, $s4, 1536                               ## L:351  |      ^ | next += 1536;
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:169  |    215 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    216 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:169  |    217 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    218 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    219 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    220 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:173  |    221 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    222 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:169  |    223 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    224 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    225 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    226 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    227 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:173  |    228 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:169  |    229 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:169  |    230 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  vlt $v25, $v22, $v28                               ## L:169  |    231 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    232 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    233 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    234 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:173  |    235 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:169  |    236 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    237 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    238 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    239 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    240 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    241 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:173  |    242 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:169  |    243 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    244 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:169  |    245 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    246 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    247 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    248 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:173  |    249 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    250 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:169  |    251 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    252 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    253 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    254 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    255 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:173  |    256 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:169  |    257 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:169  |    258 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:169  |    259 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    260 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    261 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    262 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:173  |    263 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:169  |    264 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    265 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    266 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    267 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    268 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    269 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:173  |    270 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  addiu $a1, $a1, 768                                ## L:356  |      ^ | target += 768;
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:169  |    271 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    272 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:169  |    273 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    274 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    275 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    276 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:173  |    277 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    278 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:169  |    279 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    280 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    281 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    282 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    283 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:173  |    284 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:169  |    285 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:169  |    286 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:358  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  vlt $v25, $v22, $v28                               ## L:169  |    287 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    288 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    289 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    290 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:173  |    291 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:169  |    292 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    293 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    294 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    295 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    296 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    297 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:173  |    298 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:169  |    299 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    300 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:169  |    301 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    302 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    303 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    304 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:173  |    305 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    306 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:169  |    307 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    308 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    309 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    310 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    311 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:173  |    312 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:169  |    313 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:169  |    314 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:169  |    315 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    316 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    317 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    318 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:173  |    319 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:169  |    320 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    321 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    322 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    323 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    324 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    325 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:173  |    326 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  RoomPolled:
  bne $v0, $zero, PollRoom # inline-ASM              ## L:363  |      0 | asm("bne %0, $zero, PollRoom", temp);
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:169  |    327 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    328 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:169  |    329 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    330 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    331 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    332 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:173  |    333 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    334 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:169  |    335 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    336 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    337 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    338 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    339 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:173  |    340 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:166  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:169  |    341 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:169  |    342 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:365  |      ^ | set_dma_addr_rsp(buffer);
  vlt $v25, $v22, $v28                               ## L:169  |    343 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    344 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    345 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    346 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:173  |    347 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:169  |    348 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    349 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    350 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    351 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    352 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    353 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:173  |    354 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:169  |    355 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:169  |    356 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:169  |    357 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    358 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    359 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    360 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:173  |    361 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:169  |    362 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:169  |    363 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:169  |    364 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    365 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    366 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    367 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:173  |    368 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:169  |    369 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:169  |    370 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:169  |    371 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    372 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    373 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    374 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:173  |    375 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:169  |    376 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:169  |    377 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:169  |    378 | macro limit(vec16 to, vec16 lanes) { to = min(lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:170  |    379 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:171  |    380 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:172  |    381 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:164  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:165  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:173  |    382 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  j SixthBlock # inline-ASM                          ## L:369  |      0 | asm("j SixthBlock");
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:163  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  PollRead:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:373  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  j ReadPolled                                       ## L:374  |      ^ | goto ReadPolled;
  nop                                                ## L:374  |   *384 | goto ReadPolled;
  PollRoom:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:377  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  j RoomPolled                                       ## L:378  |    385 | goto RoomPolled;
  nop                                                ## L:378  |   *387 | goto RoomPolled;
  AtEitherEnd:
  beq $a2, $zero, LABEL_GlowStream_000B              ## L:381  |    388 | if(chunks != 0) {
  nop                                                ## L:381  |   *390 | if(chunks != 0) {
  addiu $a1, $a1, 64768                              ## L:384  |    391 | target -= 768;
  or $k1, $zero, $k0                                 ## L:385  |    392 | stop = lastChunk;
  bne $s4, $k1, StartRead                            ## L:386  |    393 | if(next != stop) goto StartRead;
  or $a2, $zero, $zero                               ## L:383  |   *395 | chunks = 0;
  LABEL_GlowStream_000B:
  addiu $s6, $s6, 65376                              ## L:389  |    396 | readShape -= 160;
  beq $s4, $k0, StartRead                            ## L:390  |    397 | if(next == lastChunk) goto StartRead;
  addiu $k1, $k1, 1536                               ## L:388  |   *399 | stop += 1536;
  blez $s6, LABEL_GlowStream_000F                    ## L:391  |    400 | if(readShape > 0) {
  nop                                                ## L:391  |   *402 | if(readShape > 0) {
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:394  |    403 | set_dma_addr_rdram(source);
  j StartRead                                        ## L:395  |    404 | goto StartRead;
  addiu $s6, $zero, 7                                ## L:393  |   *406 | readShape = 7;
  LABEL_GlowStream_000F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:31   |    407 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowStream_000F              ## L:25   |  **410 | asm("## fence");
  nop                                                ## L:25   |   *412 | asm("## fence");
  LABEL_GlowStream_0010:
  j RSPQ_Loop                                        ## L:26   |    413 | }
  nop                                                ## L:26   |   *415 | }
GlowMoveOnly:
  ori $s7, $zero, %lo(BUFFERS)                       ## L:404  |      ^ | u32 buffer = BUFFERS;
  addiu $s6, $zero, 1535                             ## L:405  |      2 | u32 readShape = 1536 - 1;
  addiu $s5, $zero, 767                              ## L:406  |      3 | u32 writeShape = 768 - 1;
  LABEL_GlowMoveOnly_0013:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:39   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowMoveOnly_0013            ## L:39   |      4 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:39   |     *6 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowMoveOnly_0014:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:55   |      7 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:56   |      8 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:57   |   **11 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  addiu $a0, $a0, 1536                               ## L:409  |     12 | source += 1536;
  addiu $a2, $a2, 65535                              ## L:410  |     13 | chunks -= 1;
  LABEL_GlowMoveOnly_0015:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:39   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowMoveOnly_0015            ## L:39   |     14 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:39   |    *16 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowMoveOnly_0016:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:63   |     17 | set_dma_addr_rsp(buffer);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:64   |     18 | set_dma_addr_rdram(address);
  mtc0 $s5, COP0_DMA_WRITE                           ## L:65   |   **21 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  bne $a2, $zero, LABEL_GlowMoveOnly_0013            ## L:412  |     22 | target += 768;
  addiu $a1, $a1, 768                                ## L:412  |    *24 | target += 768;
  LABEL_GlowMoveOnly_0017:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:31   |     25 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:25   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowMoveOnly_0017            ## L:25   |   **28 | asm("## fence");
  nop                                                ## L:25   |    *30 | asm("## fence");
  LABEL_GlowMoveOnly_0018:
  j RSPQ_Loop                                        ## L:26   |     31 | }
  nop                                                ## L:26   |    *33 | }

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