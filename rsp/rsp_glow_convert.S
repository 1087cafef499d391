## rspasm stamp: source=9430d9bd assembly=f8dcfd7b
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
GlowStream:
  ori $s7, $zero, %lo(BUFFERS)                       ## L:211  |      ^ | u32 buffer = BUFFERS;
  addiu $s6, $zero, 159                              ## L:214  |      2 | s32 readShape = 160 - 1;
  addiu $s5, $s7, 1376                               ## L:215  |      3 | u32 other = buffer + 1376;
  LABEL_GlowStream_0005:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:32   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowStream_0005              ## L:32   |      4 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:32   |     *6 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowStream_0006:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:39   |      7 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:40   |      8 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:41   |   **11 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  addiu $s4, $a0, 160                                ## L:217  |     12 | u32 next = source + 160;
  addiu $s5, $s7, 1536                               ## L:218  |     13 | other = buffer + 1536;
  addiu $s6, $zero, 1535                             ## L:219  |     14 | readShape = 1536 - 1;
  LABEL_GlowStream_0007:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:32   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowStream_0007              ## L:32   |     15 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:32   |    *17 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowStream_0008:
  mtc0 $s5, COP0_DMA_SPADDR                          ## L:39   |     18 | set_dma_addr_rsp(buffer);
  mtc0 $s4, COP0_DMA_RAMADDR                         ## L:40   |     19 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:41   |   **22 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  addiu $s4, $s4, 1536                               ## L:221  |     23 | next += 1536;
  addiu $s3, $s7, 768                                ## L:224  |     24 | u32 red = buffer + 768;
  addiu $s2, $s7, 769                                ## L:225  |     25 | u32 green = buffer + 769;
  addiu $s1, $s7, 770                                ## L:226  |     26 | u32 blue = buffer + 770;
  xor $s0, $s7, $s5                                  ## L:227  |     27 | u32 swapBuffer = buffer ^ other;
  addiu $fp, $s5, 768                                ## L:228  |     28 | u32 swapPointer = other + 768;
  xor $fp, $fp, $s3                                  ## L:229  |     29 | swapPointer ^= red;
  addiu $sp, $zero, 767                              ## L:230  |     30 | u32 writeShape = 768 - 1;
  or $k1, $zero, $s4                                 ## L:231  |     31 | u32 stop = next;
  sll $k0, $a2, 1                                    ## L:232  |     32 | u32 lastChunk = chunks << 1;
  addu $k0, $k0, $a2                                 ## L:233  |     33 | lastChunk += chunks;
  sll $k0, $k0, 9                                    ## L:234  |     34 | lastChunk <<= 9;
  addu $k0, $k0, $s4                                 ## L:235  |     35 | lastChunk += next;
  addiu $k0, $k0, 62464                              ## L:236  |     36 | lastChunk -= 3072;
  addiu $at, $zero, 3968                             ## L:237  |     37 | white.x = 0x0F80;
  mtc2 $at, $v28.e0                                  ## L:237  |     38 | white.x = 0x0F80;
  vor $v28, $v00, $v28.e0                            ## L:238  |  ***42 | white = VZERO | white.x;
  vmudn $v29, $v00, $v00                             ## L:68   |     43 | asm_op("vmudn", VTEMP, VZERO, VZERO);
  vadd $v29, $v00, $v00                              ## L:69   |     44 | asm_op("vadd", VTEMP, VZERO, VZERO);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  LABEL_GlowStream_0009:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:32   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowStream_0009              ## L:32   |      ^ | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:32   |    *46 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowStream_000A:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:241  |     47 | set_dma_addr_rsp(buffer);
  nop # inline-ASM                                   ## L:243  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  nop # inline-ASM                                   ## L:243  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  nop # inline-ASM                                   ## L:243  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  nop # inline-ASM                                   ## L:243  |      0 | asm("nop"); asm("nop"); asm("nop"); asm("nop");
  .set load_at, 608 # inline-ASM                     ## L:245  |      0 | asm(".set load_at, 608");
  .set store_at, -128 # inline-ASM                   ## L:246  |      0 | asm(".set store_at, -128");
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  .align 3 # inline-ASM                              ## L:252  |      0 | asm(".align 3");
  SixthBlock:
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:107  |      ^ | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |     48 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:107  |     49 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     50 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |     51 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     52 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:111  |     53 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |     54 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:107  |     55 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |     56 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     57 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |     58 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     59 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:111  |     60 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:107  |     61 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:107  |     62 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:255  |      ^ | set_dma_addr_rdram(target);
  vlt $v25, $v22, $v28                               ## L:107  |     63 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     64 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |     65 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     66 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:111  |     67 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:107  |     68 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |     69 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |     70 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     71 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |     72 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     73 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:111  |     74 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  xor $s3, $s3, $fp                                  ## L:257  |      ^ | red ^= swapPointer;
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:107  |     75 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mtc0 $sp, COP0_DMA_WRITE                           ## L:259  |      ^ | set_dma_write(writeShape);
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |     76 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  xor $s2, $s2, $fp                                  ## L:261  |      ^ | green ^= swapPointer;
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:107  |     77 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:264  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     78 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  xor $s1, $s1, $fp                                  ## L:266  |      ^ | blue ^= swapPointer;
  .set load_at, -768 # inline-ASM                    ## L:267  |      0 | asm(".set load_at, -768");
  .set store_at, -768 # inline-ASM                   ## L:268  |      0 | asm(".set store_at, -768");
  ReadPolled:
  bne $v0, $zero, PollRead # inline-ASM              ## L:270  |      0 | asm("bne %0, $zero, PollRead", temp);
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:272  |     79 | set_dma_addr_rsp(buffer);
  vmadn $v29, $v27, $v30.e3                          ## L:109  |      ^ | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     80 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:111  |     81 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |     82 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:107  |     83 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |     84 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     85 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |     86 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     87 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:111  |     88 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:107  |     89 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:107  |     90 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:107  |     91 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     92 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |     93 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |     94 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:111  |     95 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:107  |     96 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |     97 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |     98 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |     99 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    100 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    101 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:111  |    102 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  xor $s7, $s7, $s0                                  ## L:275  |      ^ | buffer ^= swapBuffer;
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:107  |    103 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    104 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:107  |    105 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    106 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    107 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    108 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:111  |    109 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    110 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:107  |    111 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    112 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    113 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    114 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    115 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:111  |    116 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:107  |    117 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:107  |    118 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mtc0 $s4, COP0_DMA_RAMADDR                         ## L:277  |      ^ | set_dma_addr_rdram(next);
  vlt $v25, $v22, $v28                               ## L:107  |    119 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    120 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    121 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    122 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:111  |    123 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:107  |    124 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    125 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    126 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    127 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    128 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    129 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:111  |    130 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:107  |    131 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    132 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:107  |    133 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    134 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    135 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    136 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:111  |    137 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    138 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:107  |    139 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    140 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    141 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    142 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    143 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:111  |    144 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:107  |    145 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:107  |    146 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:107  |    147 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    148 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    149 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    150 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:111  |    151 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:107  |    152 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    153 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    154 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    155 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    156 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    157 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:111  |    158 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  beq $s4, $k1, AtEitherEnd # inline-ASM             ## L:281  |      0 | asm("beq %0, %1, AtEitherEnd", next, stop);
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  StartRead:
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:107  |    159 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    160 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:107  |    161 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    162 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    163 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    164 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:111  |    165 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    166 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:107  |    167 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    168 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    169 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    170 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    171 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:111  |    172 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:107  |    173 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:107  |    174 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mtc0 $s6, COP0_DMA_READ                            ## L:285  |      ^ | set_dma_read(readShape);
  vlt $v25, $v22, $v28                               ## L:107  |    175 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    176 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    177 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    178 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:111  |    179 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:107  |    180 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    181 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    182 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    183 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    184 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    185 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:111  |    186 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:107  |    187 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    188 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:107  |    189 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    190 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    191 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    192 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:111  |    193 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    194 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:107  |    195 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    196 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    197 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    198 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    199 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:111  |    200 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:107  |    201 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:107  |    202 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:107  |    203 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    204 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    205 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    206 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:111  |    207 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:107  |    208 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    209 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    210 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    211 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    212 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    213 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:111  |    214 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  addiu $s4, $s4, 1536                               ## L:289  |      ^ | next += 1536;
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:107  |    215 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    216 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:107  |    217 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    218 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    219 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    220 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:111  |    221 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    222 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:107  |    223 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    224 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    225 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    226 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    227 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:111  |    228 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:107  |    229 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:107  |    230 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  vlt $v25, $v22, $v28                               ## L:107  |    231 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    232 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    233 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    234 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:111  |    235 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:107  |    236 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    237 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    238 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    239 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    240 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    241 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:111  |    242 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:107  |    243 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    244 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:107  |    245 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    246 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    247 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    248 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:111  |    249 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    250 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:107  |    251 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    252 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    253 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    254 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    255 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:111  |    256 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:107  |    257 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:107  |    258 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:107  |    259 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    260 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    261 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    262 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:111  |    263 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:107  |    264 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    265 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    266 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    267 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    268 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    269 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:111  |    270 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  addiu $a1, $a1, 768                                ## L:294  |      ^ | target += 768;
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:107  |    271 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    272 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:107  |    273 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    274 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    275 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    276 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:111  |    277 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    278 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:107  |    279 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    280 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    281 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    282 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    283 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:111  |    284 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:107  |    285 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:107  |    286 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:296  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  vlt $v25, $v22, $v28                               ## L:107  |    287 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    288 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    289 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    290 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:111  |    291 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:107  |    292 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    293 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    294 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    295 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    296 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    297 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:111  |    298 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:107  |    299 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    300 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:107  |    301 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    302 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    303 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    304 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:111  |    305 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    306 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:107  |    307 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    308 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    309 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    310 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    311 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:111  |    312 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:107  |    313 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:107  |    314 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:107  |    315 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    316 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    317 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    318 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:111  |    319 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:107  |    320 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    321 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    322 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    323 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    324 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    325 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:111  |    326 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  RoomPolled:
  bne $v0, $zero, PollRoom # inline-ASM              ## L:301  |      0 | asm("bne %0, $zero, PollRoom", temp);
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  sqv $v09, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v18, $v28                               ## L:107  |    327 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    328 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v08, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v25, $v16, $v28                               ## L:107  |    329 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    330 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  sqv $v07, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    331 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    332 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  sqv $v06, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v10, $v25, $v31.e5                          ## L:111  |    333 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    334 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v05, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v26, $v14, $v28                               ## L:107  |    335 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    336 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  sqv $v12, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    337 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    338 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  sqv $v11, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    339 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v09, $v25, $v31.e5                          ## L:111  |    340 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  sqv $v10, 0, store_at, $s3 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  .set store_at, store_at+16 # inline-ASM            ## L:104  |      0 | macro put(vec16 pixels) { asm("sqv %0, 0, store_at, %1", pixels, red); asm(".set store_at, store_at+16"); }
  vlt $v27, $v24, $v28                               ## L:107  |    341 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v23, $v28                               ## L:107  |    342 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:303  |      ^ | set_dma_addr_rsp(buffer);
  vlt $v25, $v22, $v28                               ## L:107  |    343 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    344 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    345 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    346 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v08, $v25, $v31.e5                          ## L:111  |    347 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v21, $v28                               ## L:107  |    348 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    349 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    350 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    351 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    352 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    353 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v07, $v25, $v31.e5                          ## L:111  |    354 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v18, $v28                               ## L:107  |    355 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v26, $v17, $v28                               ## L:107  |    356 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v16, $v28                               ## L:107  |    357 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    358 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    359 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v24, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    360 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v23, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v06, $v25, $v31.e5                          ## L:111  |    361 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v23, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v27, $v15, $v28                               ## L:107  |    362 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v14, $v28                               ## L:107  |    363 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v22, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v25, $v13, $v28                               ## L:107  |    364 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v21, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    365 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v21, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    366 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v20, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    367 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v20, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v05, $v25, $v31.e5                          ## L:111  |    368 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v19, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v27, $v24, $v28                               ## L:107  |    369 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v19, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v26, $v23, $v28                               ## L:107  |    370 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v25, $v22, $v28                               ## L:107  |    371 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v18, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    372 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v17, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    373 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v17, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    374 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v16, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v12, $v25, $v31.e5                          ## L:111  |    375 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  lfv $v16, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vlt $v27, $v21, $v28                               ## L:107  |    376 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vlt $v26, $v20, $v28                               ## L:107  |    377 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v15, 8, load_at+16, $s3 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vlt $v25, $v19, $v28                               ## L:107  |    378 | macro cut(vec16 to, vec16 lanes) { asm_op("vlt", to, lanes, white); }
  lfv $v14, 0, load_at, $s2 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vor $v29, $v00, $v30.e7                            ## L:108  |    379 | macro start()                    { VTEMP = VZERO | VSHIFT.W; }
  lfv $v14, 8, load_at+16, $s2 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  vmadn $v29, $v27, $v30.e3                          ## L:109  |    380 | macro add_red()                  { asm_op("vmadn", VTEMP, r, VSHIFT.w); }
  lfv $v13, 0, load_at, $s1 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  vmadl $v29, $v26, $v31.e0                          ## L:110  |    381 | macro add_green()                { asm_op("vmadl", VTEMP, g, VSHIFT8.x); }
  lfv $v13, 8, load_at+16, $s1 # inline-ASM          ## L:102  |      0 | macro right(vec16 lanes, u32 from) { asm("lfv %0, 8, load_at+16, %1", lanes, from); }
  .set load_at, load_at+32 # inline-ASM              ## L:103  |      0 | macro last(vec16 lanes)            { right(lanes, blue); asm(".set load_at, load_at+32"); }
  vmadl $v11, $v25, $v31.e5                          ## L:111  |    382 | macro add_blue(vec16 out)        { asm_op("vmadl", out, b, VSHIFT8.Y); }
  j SixthBlock # inline-ASM                          ## L:307  |      0 | asm("j SixthBlock");
  lfv $v24, 0, load_at, $s3 # inline-ASM             ## L:101  |      0 | macro left(vec16 lanes, u32 from)  { asm("lfv %0, 0, load_at, %1", lanes, from); }
  PollRead:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:311  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  j ReadPolled                                       ## L:312  |      ^ | goto ReadPolled;
  nop                                                ## L:312  |   *384 | goto ReadPolled;
  PollRoom:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:315  |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  j RoomPolled                                       ## L:316  |    385 | goto RoomPolled;
  nop                                                ## L:316  |   *387 | goto RoomPolled;
  AtEitherEnd:
  beq $a2, $zero, LABEL_GlowStream_000B              ## L:319  |    388 | if(chunks != 0) {
  nop                                                ## L:319  |   *390 | if(chunks != 0) {
  addiu $a1, $a1, 64768                              ## L:322  |    391 | target -= 768;
  or $k1, $zero, $k0                                 ## L:323  |    392 | stop = lastChunk;
  bne $s4, $k1, StartRead                            ## L:324  |    393 | if(next != stop) goto StartRead;
  or $a2, $zero, $zero                               ## L:321  |   *395 | chunks = 0;
  LABEL_GlowStream_000B:
  addiu $s6, $s6, 65376                              ## L:327  |    396 | readShape -= 160;
  beq $s4, $k0, StartRead                            ## L:328  |    397 | if(next == lastChunk) goto StartRead;
  addiu $k1, $k1, 1536                               ## L:326  |   *399 | stop += 1536;
  blez $s6, LABEL_GlowStream_000F                    ## L:329  |    400 | if(readShape > 0) {
  nop                                                ## L:329  |   *402 | if(readShape > 0) {
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:332  |    403 | set_dma_addr_rdram(source);
  j StartRead                                        ## L:333  |    404 | goto StartRead;
  addiu $s6, $zero, 7                                ## L:331  |   *406 | readShape = 7;
  LABEL_GlowStream_000F:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:24   |    407 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowStream_000F              ## L:18   |  **410 | asm("## fence");
  nop                                                ## L:18   |   *412 | asm("## fence");
  LABEL_GlowStream_0010:
  j RSPQ_Loop                                        ## L:19   |    413 | }
  nop                                                ## L:19   |   *415 | }
GlowMoveOnly:
  ori $s7, $zero, %lo(BUFFERS)                       ## L:342  |      ^ | u32 buffer = BUFFERS;
  addiu $s6, $zero, 1535                             ## L:343  |      2 | u32 readShape = 1536 - 1;
  addiu $s5, $zero, 767                              ## L:344  |      3 | u32 writeShape = 768 - 1;
  LABEL_GlowMoveOnly_0013:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:32   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowMoveOnly_0013            ## L:32   |      4 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:32   |     *6 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowMoveOnly_0014:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:39   |      7 | set_dma_addr_rsp(buffer);
  mtc0 $a0, COP0_DMA_RAMADDR                         ## L:40   |      8 | set_dma_addr_rdram(address);
  mtc0 $s6, COP0_DMA_READ                            ## L:41   |   **11 | set_dma_read(shape);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  addiu $a0, $a0, 1536                               ## L:347  |     12 | source += 1536;
  addiu $a2, $a2, 65535                              ## L:348  |     13 | chunks -= 1;
  LABEL_GlowMoveOnly_0015:
  mfc0 $v0, COP0_DMA_FULL # inline-ASM               ## L:32   |      0 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  bne $v0, $zero, LABEL_GlowMoveOnly_0015            ## L:32   |     14 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  nop                                                ## L:32   |    *16 | asm("mfc0 %0, COP0_DMA_FULL", temp);
  LABEL_GlowMoveOnly_0016:
  mtc0 $s7, COP0_DMA_SPADDR                          ## L:47   |     17 | set_dma_addr_rsp(buffer);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:48   |     18 | set_dma_addr_rdram(address);
  mtc0 $s5, COP0_DMA_WRITE                           ## L:49   |   **21 | set_dma_write(shape);
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  bne $a2, $zero, LABEL_GlowMoveOnly_0013            ## L:350  |     22 | target += 768;
  addiu $a1, $a1, 768                                ## L:350  |    *24 | target += 768;
  LABEL_GlowMoveOnly_0017:
  mfc0 $v0, COP0_DMA_BUSY                            ## L:24   |     25 | temp = get_dma_busy();
  ## fence # inline-ASM                              ## L:18   |      0 | asm("## fence");
  bne $v0, $zero, LABEL_GlowMoveOnly_0017            ## L:18   |   **28 | asm("## fence");
  nop                                                ## L:18   |    *30 | asm("## fence");
  LABEL_GlowMoveOnly_0018:
  j RSPQ_Loop                                        ## L:19   |     31 | }
  nop                                                ## L:19   |    *33 | }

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