## rspasm stamp: source=8fd849bf assembly=f6c8d103
## Auto-generated file, transpiled with RSPL
#define DRIVER u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox
#define STRIP u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock
#define TRANSFERS u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape
#define ITERATORS vec16<$v17> shadeLow, vec16<$v18> shadeHigh
#define COVERAGE vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> depthPassed
#define DITHER_BIAS vec16<$v28> dither
#define STRIP_AHEAD u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates
#define LEVEL u32<$s5> levelAddress, u32<$t9> texelLength
#define DIGITS vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh
#define PROJECTED vec16<$v26> sCoordinate, vec16<$v27> tCoordinate
#define CARRIED u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock, u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape, vec16<$v17> shadeLow, vec16<$v18> shadeHigh, vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> depthPassed, vec16<$v28> dither, u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates, u32<$s5> levelAddress, u32<$t9> texelLength, vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh, vec16<$v26> sCoordinate, vec16<$v27> tCoordinate
#define AT_NUMBERS 0x000
#define AT_MORE_NUMBERS 0x010
#define AT_ONES 0x020
#define AT_MINUS_ONES 0x030
#define AT_EVENS 0x040
#define AT_LANE_COLUMNS 0x050
#define AT_LANE_X 0x060
#define AT_LANE_Y 0x070
#define AT_FIRST_PACKET 0x080
#define AT_MAILBOX 0x084
#define AT_HEAD 0x088
#define AT_HEADER 0x090
#define AT_HEADER_PLACE 0x094
#define AT_HEADER_LENGTH 0x096
#define AT_HEADER_NEXT 0x098
#define AT_HEADER_ENTRY 0x09C
#define AT_HEADER_ARGUMENT 0x09E
#define AT_PROGRESS 0x0A0
#define AT_WRITTEN_TOTAL 0x0B0
#define AT_ALPHA_FAIL_TOTAL 0x0D0
#define AT_MODE 0x0F0
#define AT_FOG_MODE 0x100
#define AT_BLEND_MODE 0x110
#define AT_ALPHA_MODE 0x120
#define AT_TARGET 0x130
#define AT_TARGET_TO_DEPTH 0x134
#define AT_TARGET_WRITES_DEPTH 0x138
#define AT_DITHER 0x140
#define AT_DITHER_LOWER 0x150
#define AT_OUTLINE_TOTAL 0x180
#define AT_EDGES 0x1A0
#define AT_LOWER_EDGE 0x1B0
#define AT_OUTLINE_PLACE 0x1C0
#define AT_RED_RAMP 0x1A0
#define AT_RED_RAMP_HIGH 0x1B0
#define AT_GREEN_RAMP 0x1C0
#define AT_GREEN_RAMP_HIGH 0x1D0
#define AT_BLUE_RAMP 0x1E0
#define AT_BLUE_RAMP_HIGH 0x1F0
#define AT_DEPTH_RAMP 0x200
#define AT_DEPTH_RAMP_HIGH 0x210
#define AT_ALPHA_RAMP 0x220
#define AT_ALPHA_RAMP_HIGH 0x230
#define AT_FOG_RAMP 0x240
#define AT_FOG_RAMP_HIGH 0x250
#define AT_SHADE_STEP 0x260
#define AT_SHADE_STEP_HIGH 0x270
#define AT_S_RAMP 0x280
#define AT_S_RAMP_MIDDLE 0x290
#define AT_S_RAMP_HIGH 0x2A0
#define AT_T_RAMP 0x2B0
#define AT_T_RAMP_MIDDLE 0x2C0
#define AT_T_RAMP_HIGH 0x2D0
#define AT_W_RAMP 0x2E0
#define AT_W_RAMP_MIDDLE 0x2F0
#define AT_W_RAMP_HIGH 0x300
#define AT_AHEAD_STEP 0x310
#define AT_AHEAD_STEP_MIDDLE 0x320
#define AT_AHEAD_STEP_HIGH 0x330
#define AT_ENTRIES 0x340
#define AT_COORDINATES 0x350
#define AT_COORDINATES_T 0x360
#define AT_RECIPROCALS 0x3D0
#define RECIPROCAL_BIAS -52
#define AT_PIXELS 0x7E0
#define OTHER_PIXELS 0xE00
#define AT_TEXELS 0xBE0
#define OTHER_TEXELS 0x760
#define OTHER_TEXELS_32 0x0A0
#define AT_SAMPLING 0xD20
#define AT_LEVEL_ADDRESS 0xD68
#define AT_TEXEL_LENGTH 0xD6C
#define AT_SHADING 0xD90
#define AT_PLANES 0xDD0
#define AT_STRIPS 0xE00
#define AT_PROJECTION -656
#define AT_BOUNDS -640
#define AT_ZONE -576
#define K_MINUS_1 numbers.x
#define K_256 numbers.y
#define K_HIGH_BYTE numbers.z
#define K_LOW_BYTE numbers.w
#define K_15_BITS numbers.X
#define K_2048 numbers.Y
#define K_32 numbers.Z
#define K_4096 numbers.W
#define K_4 more.x
#define K_SIGN more.y
#define K_RED_BITS more.z
#define K_GREEN_BITS more.w
#define K_8192 more.X
#define K_8 more.Y
#define K_TOP_5_OF_8 more.Z
#define K_TOP_4 more.W
#define DEPTH_FLIP mode.x
#define DEPTH_MARGIN mode.y
#define FIVE_BIT_SCALE mode.z
#define SIX_BIT_SCALE mode.w
#define TOP_BITS_SCALE mode.X
#define K_512 mode.Y
#define K_1024 mode.Z
#define K_LOWEST mode.W
#define SIGNAL_0 0x80
#define PLANES vec16<$v01> startLow, vec16<$v02> startHigh, vec16<$v03> dxLow, vec16<$v04> dxHigh, vec16<$v05> dyLow, vec16<$v06> dyHigh
#define PAIRS column
#define PIXEL_SUMS width
#define BYTE_SUMS shadeLow
#define RGBA_ARGUMENTS vec16<$v01> red, vec16<$v02> green, vec16<$v03> blue, vec16<$v04> alpha
#define LIT_ARGUMENTS vec16<$v05> litRed, vec16<$v06> litGreen, vec16<$v07> litBlue, vec16<$v08> litAlpha
#define TESTED_ARGUMENTS vec16<$v05> depth, vec16<$v06> limit, vec16<$v07> oldDepth, vec16<$v08> oldColor
#include <rsp.inc>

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
  RSPQ_EndOverlayHeader

  RSPQ_BeginSavedState
    STATE_MEM_START:
    .align 4
    NUMBERS: .half 65535, 256, 65280, 255, 32767, 2048, 32, 4096
    .align 4
    MORE_NUMBERS: .half 4, 32768, 63488, 2016, 8192, 8, 248, 61440
    .align 4
    ONES: .half 1, 1, 1, 1, 1, 1, 1, 1
    .align 4
    MINUS_ONES: .half 65535, 65535, 65535, 65535, 65535, 65535, 65535, 65535
    .align 4
    EVENS: .half 1, 0, 1, 0, 1, 0, 1, 0
    .align 4
    LANE_COLUMNS: .half 0, 256, 512, 768, 0, 256, 512, 768
    .align 4
    LANE_X: .half 0, 1, 2, 3, 0, 1, 2, 3
    .align 4
    LANE_Y: .half 0, 0, 0, 0, 1, 1, 1, 1
    .align 4
    ZEROED: .ds.b 288
    STATE_MEM_END:
  RSPQ_EndSavedState

.text
OVERLAY_CODE_START:

Start:
  vxor $v00, $v00, $v00 # inline-ASM                 ## L:246  |      ^ | asm("vxor $v00, $v00, $v00");
  ctc2 $zero, $vco # inline-ASM                      ## L:248  |      ^ | asm("ctc2 $zero, $vco");
  lw $k0, 128($zero)                                 ## L:249  |      1 | packet = load(ZERO, 0x080);
  lw $fp, 132($zero)                                 ## L:250  |      2 | mailbox = load(ZERO, 0x084);
  or $k1, $zero, $k0                                 ## L:251  |     *4 | head = packet;
NextPacket:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:259  |      1 | if(packet != head) goto Fetch;
  nop                                                ## L:259  |     *3 | if(packet != head) goto Fetch;
  AskForMore:
  mfc0 $t3, COP0_SP_STATUS # inline-ASM              ## L:263  |      0 | asm("mfc0 %0, COP0_SP_STATUS", status);
  addiu $t0, $zero, 136                              ## L:264  |      4 | near = 0x088;
  addiu $t2, $zero, 7                                ## L:265  |      5 | length = 7;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |      6 | set_dma_addr_rsp(near);
  mtc0 $fp, COP0_DMA_RAMADDR                         ## L:223  |      7 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **10 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  lw $k1, 136($zero)                                 ## L:269  |     11 | head = load(ZERO, 0x088);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:271  |   **14 | if(packet != head) goto Fetch;
  nop                                                ## L:271  |    *16 | if(packet != head) goto Fetch;
  andi $t3, $t3, 128                                 ## L:272  |     17 | status &= 0x80;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t3, $zero, Stop                               ## L:274  |     18 | if(status != 0) goto Stop;
  nop                                                ## L:274  |    *20 | if(status != 0) goto Stop;
  addiu $t2, $zero, 48                               ## L:276  |     21 | length = 48;
  Pause:
  addiu $t2, $t2, 65535                              ## L:278  |     22 | length -= 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t2, $zero, Pause                              ## L:280  |     23 | if(length != 0) goto Pause;
  nop                                                ## L:280  |    *25 | if(length != 0) goto Pause;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j AskForMore                                       ## L:282  |     26 | goto AskForMore;
  nop                                                ## L:282  |    *28 | goto AskForMore;
  Fetch:
  addiu $t0, $zero, 144                              ## L:285  |     29 | near = 0x090;
  addiu $t2, $zero, 15                               ## L:286  |     30 | length = 15;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     31 | set_dma_addr_rsp(near);
  mtc0 $k0, COP0_DMA_RAMADDR                         ## L:223  |     32 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **35 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  lw $t1, 144($zero)                                 ## L:290  |     36 | far = load(ZERO, 0x090);
  lhu $t0, 148($zero)                                ## L:291  |     37 | near:u16 = load(ZERO, 0x094);
  lhu $t2, 150($zero)                                ## L:292  |     38 | length:u16 = load(ZERO, 0x096);
  sw $k0, 160($zero)                                 ## L:293  |   **41 | store(packet, ZERO, 0x0A0);
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:222  |     42 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:223  |     43 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:224  |   **46 | set_dma_read(length);
  addiu $t2, $zero, 7                                ## L:295  |     47 | length = 7;
  addiu $t4, $zero, 160                              ## L:237  |     48 | u32 near = 0x0A0;
  addiu $t5, $fp, 16                                 ## L:238  |     49 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:229  |     50 | set_dma_addr_rsp(near);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:230  |     51 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **54 | set_dma_write(length);
  lhu $t4, 156($zero)                                ## L:298  |     55 | entry:u16 = load(ZERO, 0x09C);
  lw $k0, 152($zero)                                 ## L:299  |     56 | packet = load(ZERO, 0x098);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  j $t4                                              ## L:302  |    *58 | goto entry;
  nop                                                ## L:302  |    *60 | goto entry;
Stop:
  addiu $t0, $zero, 79                               ## L:309  |      ^ | u32 length = 79;
  addiu $t1, $zero, 160                              ## L:237  |      2 | u32 near = 0x0A0;
  addiu $t2, $fp, 16                                 ## L:238  |      3 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:229  |      4 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:230  |      5 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:231  |    **8 | set_dma_write(length);
  addiu $t1, $zero, 384                              ## L:311  |      9 | u32 near = 0x180;
  addiu $t2, $fp, 96                                 ## L:312  |     10 | u32 far = mailbox + 96;
  addiu $t0, $zero, 31                               ## L:313  |     11 | length = 31;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:229  |     12 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:230  |     13 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:231  |   **16 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  break # inline-ASM                                 ## L:317  |      0 | asm("break");
FillRows:
  addiu $t0, $zero, 3584                             ## L:325  |      ^ | u32 rows = 0xE00;
  ldv $v01, 0, 0, $t0                                ## L:327  |      2 | pattern.xyzw = load(rows, 0).xyzw;
  ldv $v01, 8, 0, $t0                                ## L:328  |      3 | pattern.XYZW = load(rows, 0).xyzw;
  lw $t1, 8($t0)                                     ## L:329  |      4 | u32 far = load(rows, 8);
  lhu $t2, 12($t0)                                   ## L:330  |      5 | u16 length = load(rows, 12);
  lhu $t3, 14($t0)                                   ## L:331  |      6 | u16 spacing = load(rows, 14);
  lhu $t4, 158($zero)                                ## L:332  |      7 | u16 count = load(ZERO, 0x09E);
  addiu $t5, $zero, 2016                             ## L:333  |      8 | u32 near = 0x7E0;
  addu $t6, $t5, $t2                                 ## L:334  |      9 | u32 end = near + length;
  Paint:
  sqv $v01, 0, 0, $t5                                ## L:337  |     10 | store(pattern, near, 0);
  sqv $v01, 0, 16, $t5                               ## L:338  |     11 | store(pattern, near, 16);
  addiu $t5, $t5, 32                                 ## L:339  |     12 | near += 32;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:341  |     13 | if(near < end) goto Paint;
  bne $at, $zero, Paint                              ## L:341  |     14 | if(near < end) goto Paint;
  nop                                                ## L:341  |    *16 | if(near < end) goto Paint;
  addiu $t5, $zero, 2016                             ## L:343  |     17 | near = 0x7E0;
  NextRow:
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:229  |     18 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:230  |     19 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **22 | set_dma_write(length);
  addu $t1, $t1, $t3                                 ## L:347  |     23 | far += spacing;
  addiu $t4, $t4, 65535                              ## L:348  |     24 | count -= 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t4, $zero, NextRow                            ## L:350  |     25 | if(count != 0) goto NextRow;
  nop                                                ## L:350  |    *27 | if(count != 0) goto NextRow;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:352  |     28 | goto NextPacket;
  nop                                                ## L:352  |    *30 | goto NextPacket;
AwaitDma:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      ^ | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      ^ | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      ^ | asm("nop");
  jr $ra                                             ## L:210  |      1 | }
  nop                                                ## L:210  |     *3 | }
Linked:
  break # inline-ASM                                 ## L:365  |      ^ | asm("break");
DecodeLevel:
  addiu $t0, $zero, 3584                             ## L:403  |      ^ | u32 payload = 0xE00;
  lqv $v01, 0, 0, $t0                                ## L:404  |      2 | vec16 fields = load(payload, 0);
  lqv $v02, 0, 16, $t0                               ## L:405  |      3 | vec16 widen = load(payload, 16);
  lqv $v03, 0, 64, $zero                             ## L:406  |      4 | vec16 evens = load(ZERO, 0x040);
  lw $a0, 32($t0)                                    ## L:407  |      5 | u32<$a0> firstRow = load(payload, 32);
  lw $a1, 36($t0)                                    ## L:408  |      6 | u32<$a1> target = load(payload, 36);
  lhu $a2, 40($t0)                                   ## L:409  |      7 | u16<$a2> sourceRow = load(payload, 40);
  lhu $a3, 42($t0)                                   ## L:410  |      8 | u16<$a3> targetRow = load(payload, 42);
  lhu $v0, 44($t0)                                   ## L:411  |      9 | u16<$v0> sourceLength = load(payload, 44);
  lhu $v1, 46($t0)                                   ## L:412  |     10 | u16<$v1> toGuard = load(payload, 46);
  lhu $t1, 158($zero)                                ## L:413  |     11 | u16 rows = load(ZERO, 0x09E);
  sll $t2, $v0, 2                                    ## L:414  |     12 | u32 targetLength = sourceLength << 2;
  ori $t2, $t2, 3                                    ## L:415  |     13 | targetLength |= 3;
  or $t3, $zero, $a0                                 ## L:416  |     14 | u32 source = firstRow;
  addiu $t4, $zero, 2016                             ## L:417  |     15 | u32 ending = 0x7E0;
  or $t5, $zero, $t1                                 ## L:418  |     16 | u32 rowsLeft = rows;
  NextTexelRow:
  addiu $t6, $zero, 3040                             ## L:422  |     17 | stored = 0xBE0;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:222  |     18 | set_dma_addr_rsp(near);
  mtc0 $t3, COP0_DMA_RAMADDR                         ## L:223  |     19 | set_dma_addr_rdram(far);
  mtc0 $v0, COP0_DMA_READ                            ## L:224  |   **22 | set_dma_read(length);
  addu $t7, $t6, $v0                                 ## L:425  |     23 | end = stored + sourceLength;
  or $t8, $zero, $t4                                 ## L:426  |     24 | even = ending;
  xori $sp, $t4, 3584                                ## L:427  |     25 | evenNext = ending ^ 0xE00;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:215  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:216  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:217  |      0 | asm("nop");
  EightTexels:
  lqv $v04, 0, 0, $t6                                ## L:432  |     26 | vec16 texels = load(stored, 0);
  addiu $t6, $t6, 16                                 ## L:434  |     27 | stored += 16;
  addiu $t9, $t8, 8                                  ## L:435  |     28 | odd = even + 8;
  addiu $s0, $sp, 8                                  ## L:436  |    *30 | oddNext = evenNext + 8;
  vmudn $v05, $v04, $v01.e0                          ## L:438  |      ^ | red = texels * fields.x;
  vmudn $v07, $v04, $v01.e2                          ## L:439  |     31 | blue = texels * fields.z;
  vmudn $v06, $v04, $v01.e1                          ## L:440  |     32 | green = texels * fields.y;
  vmudn $v08, $v04, $v01.e3                          ## L:441  |     33 | alpha = texels * fields.w;
  vand $v05, $v05, $v01.e4                           ## L:442  |     34 | red &= fields.X;
  vand $v07, $v07, $v01.e6                           ## L:443  |     35 | blue &= fields.Z;
  vand $v06, $v06, $v01.e5                           ## L:444  |     36 | green &= fields.Y;
  vand $v08, $v08, $v01.e7                           ## L:445  |     37 | alpha &= fields.W;
  vmudl $v05, $v05, $v02.e0                          ## L:447  |     38 | asm_op("vmudl", red, red, widen.x);
  vmudl $v07, $v07, $v02.e2                          ## L:448  |     39 | asm_op("vmudl", blue, blue, widen.z);
  vor $v08, $v08, $v02.e4                            ## L:449  |    *41 | alpha |= widen.X;
  vmudl $v29, $v06, $v02.e1                          ## L:451  |     42 | asm_op("vmudl", VTEMP, green, widen.y);
  vmadn $v05, $v05, $v02.e5                          ## L:452  |     43 | asm_op("vmadn", red, red, widen.Y);
  vmudl $v29, $v08, $v02.e3                          ## L:453  |    *45 | asm_op("vmudl", VTEMP, alpha, widen.w);
  vmadn $v07, $v07, $v02.e5                          ## L:454  |     46 | asm_op("vmadn", blue, blue, widen.Y);
  vlt $v29, $v00, $v03                               ## L:456  |     47 | green = VZERO < evens ? red : blue.xxzzXXZZ;
  vmrg $v06, $v05, $v07.q0                           ## L:456  |   **50 | green = VZERO < evens ? red : blue.xxzzXXZZ;
  vge $v29, $v00, $v03                               ## L:457  |     51 | alpha = VZERO >= evens ? blue : red.yywwYYWW;
  vmrg $v08, $v07, $v05.q1                           ## L:457  |   **54 | alpha = VZERO >= evens ? blue : red.yywwYYWW;
  slv $v06, 0, 4, $t8                                ## L:390  |      ^ | store(texels.xy, ending, 4);
  slv $v06, 4, 20, $t8                               ## L:391  |     55 | store(texels.zw, ending, 20);
  slv $v06, 8, 36, $t8                               ## L:392  |     56 | store(texels.XY, ending, 36);
  slv $v06, 12, 52, $t8                              ## L:393  |     57 | store(texels.ZW, ending, 52);
  slv $v06, 0, 0, $sp                                ## L:394  |     58 | store(texels.xy, beginning, 0);
  slv $v06, 4, 16, $sp                               ## L:395  |     59 | store(texels.zw, beginning, 16);
  slv $v06, 8, 32, $sp                               ## L:396  |     60 | store(texels.XY, beginning, 32);
  slv $v06, 12, 48, $sp                              ## L:397  |     61 | store(texels.ZW, beginning, 48);
  slv $v08, 0, 4, $t9                                ## L:390  |     62 | store(texels.xy, ending, 4);
  slv $v08, 4, 20, $t9                               ## L:391  |     63 | store(texels.zw, ending, 20);
  slv $v08, 8, 36, $t9                               ## L:392  |     64 | store(texels.XY, ending, 36);
  slv $v08, 12, 52, $t9                              ## L:393  |     65 | store(texels.ZW, ending, 52);
  slv $v08, 0, 0, $s0                                ## L:394  |     66 | store(texels.xy, beginning, 0);
  slv $v08, 4, 16, $s0                               ## L:395  |     67 | store(texels.zw, beginning, 16);
  slv $v08, 8, 32, $s0                               ## L:396  |     68 | store(texels.XY, beginning, 32);
  slv $v08, 12, 48, $s0                              ## L:397  |     69 | store(texels.ZW, beginning, 48);
  addiu $t8, $t8, 64                                 ## L:461  |     70 | even += 64;
  addiu $sp, $sp, 64                                 ## L:462  |     71 | evenNext += 64;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t6, $t7                                 ## L:464  |     72 | if(stored < end) goto EightTexels;
  bne $at, $zero, EightTexels                        ## L:464  |     73 | if(stored < end) goto EightTexels;
  nop                                                ## L:464  |    *75 | if(stored < end) goto EightTexels;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  beq $t5, $t1, RowDone                              ## L:467  |     76 | if(rowsLeft == rows) goto RowDone;
  nop                                                ## L:467  |    *78 | if(rowsLeft == rows) goto RowDone;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:229  |     79 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:230  |     80 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:231  |   **83 | set_dma_write(length);
  addu $t8, $a1, $v1                                 ## L:471  |     84 | even = target + toGuard;
  addiu $t9, $zero, 7                                ## L:472  |     85 | odd = 7;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:207  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:208  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:209  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:229  |     86 | set_dma_addr_rsp(near);
  mtc0 $t8, COP0_DMA_RAMADDR                         ## L:230  |     87 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_WRITE                           ## L:231  |   **90 | set_dma_write(length);
  addu $a1, $a1, $a3                                 ## L:475  |     91 | target += targetRow;
  RowDone:
  xori $t4, $t4, 3584                                ## L:478  |     92 | ending ^= 0xE00;
  addu $t3, $t3, $a2                                 ## L:479  |     93 | source += sourceRow;
  addiu $t5, $t5, 65535                              ## L:480  |     94 | rowsLeft -= 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t5, $zero, MoreRows                           ## L:482  |     95 | if(rowsLeft != 0) goto MoreRows;
  nop                                                ## L:482  |    *97 | if(rowsLeft != 0) goto MoreRows;
  or $t3, $zero, $a0                                 ## L:484  |     98 | source = firstRow;
  MoreRows:
  addiu $t8, $t5, 1                                  ## L:486  |     99 | even = rowsLeft + 1;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t8, $zero, NextTexelRow                       ## L:488  |    100 | if(even != 0) goto NextTexelRow;
  nop                                                ## L:488  |   *102 | if(even != 0) goto NextTexelRow;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:490  |    103 | goto NextPacket;
  nop                                                ## L:490  |   *105 | goto NextPacket;
LoadPlanes:
  addiu $t0, $zero, 3536                             ## L:532  |      ^ | u32 plane = 0xDD0;
  ldv $v01, 0, 0, $t0                                ## L:533  |      2 | startLow.xyzw = load(plane, 0).xyzw;
  ldv $v02, 0, 8, $t0                                ## L:534  |      3 | startHigh.xyzw = load(plane, 8).xyzw;
  ldv $v03, 0, 16, $t0                               ## L:535  |      4 | dxLow.xyzw = load(plane, 16).xyzw;
  ldv $v04, 0, 24, $t0                               ## L:536  |      5 | dxHigh.xyzw = load(plane, 24).xyzw;
  ldv $v05, 0, 32, $t0                               ## L:537  |      6 | dyLow.xyzw = load(plane, 32).xyzw;
  ldv $v06, 0, 40, $t0                               ## L:538  |      7 | dyHigh.xyzw = load(plane, 40).xyzw;
LoadMorePlanes:
  addiu $t0, $zero, 3472                             ## L:545  |      ^ | u32 plane = 0xD90;
  ldv $v01, 8, 0, $t0                                ## L:546  |      2 | startLow.XYZW = load(plane, 0).xyzw;
  ldv $v02, 8, 8, $t0                                ## L:547  |      3 | startHigh.XYZW = load(plane, 8).xyzw;
  ldv $v03, 8, 16, $t0                               ## L:548  |      4 | dxLow.XYZW = load(plane, 16).xyzw;
  ldv $v04, 8, 24, $t0                               ## L:549  |      5 | dxHigh.XYZW = load(plane, 24).xyzw;
  ldv $v05, 8, 32, $t0                               ## L:550  |      6 | dyLow.XYZW = load(plane, 32).xyzw;
  ldv $v06, 8, 40, $t0                               ## L:551  |      7 | dyHigh.XYZW = load(plane, 40).xyzw;
PrepareShading:
  lqv $v07, 0, 16, $zero                             ## L:559  |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v03, $v07.e0                          ## L:560  |   ***5 | VTEMP = dxLow * more.x;
  vmadh $v29, $v04, $v07.e0                          ## L:561  |      6 | VTEMP = dxHigh:sint +* more.x;
  vsar $v03, COP2_ACC_LO                             ## L:562  |      7 | dxLow = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:563  |  ***11 | dxHigh = get_acc_mid();
  sqv $v03, 0, 608, $zero                            ## L:564  |      ^ | store(dxLow, ZERO, 0x260);
  sqv $v04, 0, 624, $zero                            ## L:565  |  ***15 | store(dxHigh, ZERO, 0x270);
  addiu $t0, $zero, 3536                             ## L:567  |     16 | u32 plane = 0xDD0;
  addiu $t1, $zero, 416                              ## L:568  |     17 | u32 ramp = 0x1A0;
  lqv $v07, 0, 96, $zero                             ## L:507  |     18 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:508  |     19 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:510  |     20 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:511  |     21 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:512  |     22 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:513  |    *24 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:514  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:515  |     25 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:516  |     26 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:517  |    *28 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:518  |     29 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:519  |  ***33 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:520  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:521  |  ***37 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:522  |     38 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:523  |     39 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:507  |     40 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:508  |     41 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:510  |     42 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:511  |     43 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:512  |     44 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:513  |    *46 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:514  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:515  |     47 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:516  |     48 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:517  |    *50 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:518  |     51 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:519  |  ***55 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:520  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:521  |  ***59 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:522  |     60 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:523  |     61 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:507  |     62 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:508  |     63 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:510  |     64 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:511  |     65 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:512  |     66 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:513  |    *68 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:514  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:515  |     69 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:516  |     70 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:517  |    *72 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:518  |     73 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:519  |  ***77 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:520  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:521  |  ***81 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:522  |     82 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:523  |     83 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:507  |     84 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:508  |     85 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:510  |     86 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:511  |     87 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:512  |     88 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:513  |    *90 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:514  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:515  |     91 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:516  |     92 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:517  |    *94 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:518  |     95 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:519  |  ***99 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:520  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:521  | ***103 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:522  |    104 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:523  |    105 | ramp += 32;
  vxor $v21, $v00, $v00.v                            ## L:573  |      ^ | written = VZERO ^ VZERO;
PrepareAlpha:
  addiu $t0, $zero, 3472                             ## L:579  |      ^ | u32 plane = 0xD90;
  addiu $t1, $zero, 544                              ## L:580  |      2 | u32 ramp = 0x220;
  lqv $v01, 0, 96, $zero                             ## L:507  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:508  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:510  |      5 | acrossLow.x = load(plane, 16).x;
  lsv $v04, 0, 24, $t0                               ## L:511  |      6 | acrossHigh.x = load(plane, 24).x;
  lsv $v05, 0, 32, $t0                               ## L:512  |      7 | downLow.x = load(plane, 32).x;
  lsv $v06, 0, 40, $t0                               ## L:513  |     *9 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v01, $v03.e0                          ## L:514  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v01, $v04.e0                          ## L:515  |     10 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v02, $v05.e0                          ## L:516  |     11 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v02, $v06.e0                          ## L:517  |    *13 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v07, COP2_ACC_LO                             ## L:518  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:519  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:520  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:521  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:522  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:523  |     24 | ramp += 32;
  vxor $v22, $v00, $v00.v                            ## L:582  |      ^ | depthPassed = VZERO ^ VZERO;
PrepareFog:
  addiu $t0, $zero, 3474                             ## L:588  |      ^ | u32 plane = 0xD90 + 2;
  addiu $t1, $zero, 576                              ## L:589  |      2 | u32 ramp = 0x240;
  lqv $v01, 0, 96, $zero                             ## L:507  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:508  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:510  |      5 | acrossLow.x = load(plane, 16).x;
  lsv $v04, 0, 24, $t0                               ## L:511  |      6 | acrossHigh.x = load(plane, 24).x;
  lsv $v05, 0, 32, $t0                               ## L:512  |      7 | downLow.x = load(plane, 32).x;
  lsv $v06, 0, 40, $t0                               ## L:513  |     *9 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v01, $v03.e0                          ## L:514  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v01, $v04.e0                          ## L:515  |     10 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v02, $v05.e0                          ## L:516  |     11 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v02, $v06.e0                          ## L:517  |    *13 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v07, COP2_ACC_LO                             ## L:518  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:519  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:520  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:521  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:522  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:523  |     24 | ramp += 32;
PrefetchFirst:
  addiu $s0, $zero, 3572                             ## L:616  |      ^ | strip = 0xE00 - 12;
  addiu $s1, $zero, 2016                             ## L:617  |      2 | pixels = 0x7E0;
  lw $s6, 12($s0)                                    ## L:596  |      3 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:597  |    **6 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:598  |      7 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:599  |      8 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:601  |    *10 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:602  |     11 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:603  |     12 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:604  |     13 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:373  |     14 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *16 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     17 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:223  |     18 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **21 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:607  |     22 | near += 256;
  addu $t4, $s6, $t2                                 ## L:608  |     23 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:373  |     24 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *26 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     27 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:223  |     28 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **31 | set_dma_read(length);
EnterStrip:
  addiu $s0, $s0, 12                                 ## L:639  |      ^ | strip += 12;
  addiu $t0, $s0, 4                                  ## L:641  |      2 | u32 bytes = strip + 4;
  lqv $v10, 0, 240, $zero                            ## L:625  |      3 | vec16 mode = load(ZERO, 0x0F0);
  lpv $v07, 0, 0, $t0                                ## L:626  |      4 | record = load_vec_s8(bytes, 0);
  lsv $v08, 0, 2, $t0                                ## L:627  |   ***8 | x.x = load(bytes, 2).x;
  vmudl $v09, $v07, $v10.e5                          ## L:629  |      ^ | asm_op("vmudl", y, record, mode.Y);
  xori $s1, $s1, 3584                                ## L:644  |      9 | pixels ^= 0xE00;
  or $v0, $zero, $s6                                 ## L:645  |     10 | address = nextAddress;
  or $v1, $zero, $s7                                 ## L:646  |     11 | shape = nextShape;
  lw $s6, 12($s0)                                    ## L:596  |     12 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:597  |   **15 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:598  |     16 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:599  |     17 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:601  |    *19 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:602  |     20 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:603  |     21 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:604  |     22 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:373  |     23 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *25 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     26 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:223  |     27 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **30 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:607  |     31 | near += 256;
  addu $t4, $s6, $t2                                 ## L:608  |     32 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:373  |     33 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *35 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:222  |     36 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:223  |     37 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:224  |   **40 | set_dma_read(length);
  srl $t0, $v0, 24                                   ## L:649  |     41 | u32 rowBytes = address >> 24;
  lbu $t1, 7($s0)                                    ## L:650  |     42 | u8 phase = load(strip, 7);
  lbu $t2, 10($s0)                                   ## L:651  |     43 | u8 blockBytes = load(strip, 10);
  lbu $t3, 11($s0)                                   ## L:652  |     44 | u8 pair = load(strip, 11);
  andi $t1, $t1, 3                                   ## L:653  |     45 | phase &= 3;
  addu $t1, $t1, $t1                                 ## L:654  |     46 | phase += phase;
  addu $s2, $s1, $t1                                 ## L:655  |     47 | upperRow = pixels + phase;
  addu $s3, $s2, $t0                                 ## L:656  |     48 | lowerRow = upperRow + rowBytes;
  addu $s4, $s2, $t2                                 ## L:657  |     49 | lastBlock = upperRow + blockBytes;
  andi $t3, $t3, 1                                   ## L:658  |     50 | pair &= 1;
  sll $t3, $t3, 5                                    ## L:659  |     51 | pair <<= 5;
  addu $t3, $t3, $t1                                 ## L:660  |     52 | pair += phase;
  ldv $v28, 0, 320, $t3                              ## L:661  |     53 | dither.xyzw = load(pair, 0x140).xyzw;
  ldv $v28, 8, 336, $t3                              ## L:662  |     54 | dither.XYZW = load(pair, 0x150).xyzw;
  lqv $v10, 0, 80, $zero                             ## L:665  |     55 | vec16 laneColumns = load(ZERO, 0x050);
  vaddc $v19, $v10, $v07.h0                          ## L:666  |  ***59 | column = laneColumns + record.xxxxXXXX;
  vadd $v29, $v00, $v00.v                            ## L:668  |     60 | VTEMP:sint = VZERO + VZERO;
  vor $v20, $v00, $v07.h1                            ## L:669  |     61 | width = record.yyyyYYYY;
  lqv $v11, 0, 32, $zero                             ## L:670  |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v11.v                           ## L:672  |  ***65 | VTEMP = startLow * ones;
  vmadh $v29, $v02, $v11.v                           ## L:673  |     66 | VTEMP = startHigh:sint +* ones;
  vmadn $v29, $v03, $v08.e0                          ## L:674  |     67 | VTEMP = dxLow +* x.x;
  vmadh $v29, $v04, $v08.e0                          ## L:675  |     68 | VTEMP = dxHigh:sint +* x.x;
  vmadn $v29, $v05, $v09.e7                          ## L:676  |     69 | VTEMP = dyLow +* y.W;
  vmadh $v29, $v06, $v09.e7                          ## L:677  |     70 | VTEMP = dyHigh:sint +* y.W;
  vsar $v17, COP2_ACC_LO                             ## L:678  |     71 | shadeLow = get_acc_low();
  vsar $v18, COP2_ACC_MD                             ## L:679  |     72 | shadeHigh = get_acc_mid();
LeadIn:
  lqv $v01, 0, 240, $zero                            ## L:687  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  vor $v20, $v00, $v01.e7                            ## L:688  |   ***5 | width = mode.W;
  addiu $s2, $zero, 2016                             ## L:689  |      ^ | upperRow = 0x7E0;
  addiu $s3, $zero, 2016                             ## L:690  |      6 | lowerRow = 0x7E0;
  addiu $s4, $zero, 2040                             ## L:691  |      7 | lastBlock = 0x7E0 + 24;
BeginBlock:
  addiu $s2, $s2, 8                                  ## L:698  |      ^ | upperRow += 8;
  addiu $s3, $s3, 8                                  ## L:699  |      2 | lowerRow += 8;
IfMoreBlocks:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  bne $s2, $s4, Linked                               ## L:706  |      1 | if(upperRow != lastBlock) goto Linked;
  nop                                                ## L:706  |     *3 | if(upperRow != lastBlock) goto Linked;
WriteColorBack:
  mfc0 $t0, COP0_DMA_FULL # inline-ASM               ## L:372  |      ^ | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t0, $zero, AwaitDma                           ## L:373  |      1 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *3 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:229  |      4 | set_dma_addr_rsp(near);
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:230  |      5 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:231  |    **8 | set_dma_write(length);
IfDepthIsMasked:
  lw $t0, 312($zero)                                 ## L:719  |      ^ | u32 writes = load(ZERO, 0x138);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  beq $t0, $zero, Linked                             ## L:721  |    **4 | if(writes == 0) goto Linked;
  nop                                                ## L:721  |     *6 | if(writes == 0) goto Linked;
WriteDepthBack:
  lw $t0, 308($zero)                                 ## L:727  |      ^ | u32 far = load(ZERO, 0x134);
  addiu $t1, $s1, 256                                ## L:728  |      2 | u32 near = pixels + 256;
  addu $t0, $t0, $v0                                 ## L:729  |     *4 | far += address;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:229  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:230  |      9 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:231  |   **12 | set_dma_write(length);
IfLeadIn:
  addiu $t0, $zero, 3572                             ## L:737  |      ^ | u32 first = 0xE00 - 12;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  beq $s0, $t0, Linked                               ## L:739  |      2 | if(strip == first) goto Linked;
  nop                                                ## L:739  |     *4 | if(strip == first) goto Linked;
IfMoreStrips:
  lhu $t0, 158($zero)                                ## L:745  |      ^ | u16 last = load(ZERO, 0x09E);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $s0, $t0, Linked                               ## L:747  |    **4 | if(strip != last) goto Linked;
  nop                                                ## L:747  |     *6 | if(strip != last) goto Linked;
CountAlphaFailures:
  vsub $v01, $v22, $v21.v                            ## L:765  |      ^ | failed:sint = depthPassed - written;
  addiu $t0, $zero, 208                              ## L:766  |      ^ | u32 total = 0x0D0;
  lqv $v02, 0, 0, $t0                                ## L:753  |      2 | vec16 low = load(total, 0);
  lqv $v03, 0, 16, $t0                               ## L:754  |   ***6 | vec16 high = load(total, 16);
  vaddc $v02, $v02, $v01.v                           ## L:755  |      ^ | low += count;
  vadd $v03, $v03, $v00.v                            ## L:756  |  ***10 | high:sint += VZERO;
  sqv $v02, 0, 0, $t0                                ## L:757  |      ^ | store(low, total, 0);
  sqv $v03, 0, 16, $t0                               ## L:758  |  ***14 | store(high, total, 16);
EndPacket:
  addiu $t0, $zero, 176                              ## L:773  |      ^ | u32 total = 0x0B0;
  lqv $v01, 0, 0, $t0                                ## L:753  |      2 | vec16 low = load(total, 0);
  lqv $v02, 0, 16, $t0                               ## L:754  |   ***6 | vec16 high = load(total, 16);
  vaddc $v01, $v01, $v21.v                           ## L:755  |      ^ | low += count;
  vadd $v02, $v02, $v00.v                            ## L:756  |  ***10 | high:sint += VZERO;
  sqv $v01, 0, 0, $t0                                ## L:757  |      ^ | store(low, total, 0);
  sqv $v02, 0, 16, $t0                               ## L:758  |  ***14 | store(high, total, 16);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:776  |     15 | goto NextPacket;
  nop                                                ## L:776  |    *17 | goto NextPacket;
Always:
  j Linked                                           ## L:782  |      ^ | goto Linked;
  nop                                                ## L:782  |     *3 | goto Linked;
BeginOutline:
  addiu $s0, $zero, 3584                             ## L:803  |      ^ | strip = 0xE00;
  lqv $v01, 0, 0, $s0                                ## L:804  |      2 | vec16 part = load(strip, 0);
  sqv $v01, 0, 416, $zero                            ## L:805  |   ***6 | store(part, ZERO, 0x1A0);
  lqv $v01, 0, 16, $s0                               ## L:806  |      7 | part = load(strip, 16);
  sqv $v01, 0, 432, $zero                            ## L:807  |  ***11 | store(part, ZERO, 0x1B0);
  lqv $v01, 0, 32, $s0                               ## L:808  |     12 | part = load(strip, 32);
  sqv $v01, 0, 448, $zero                            ## L:809  |  ***16 | store(part, ZERO, 0x1C0);
  lhu $s4, 158($zero)                                ## L:810  |     17 | lastBlock:u16 = load(ZERO, 0x09E);
  addiu $s4, $s4, 13                                 ## L:811  |   **20 | lastBlock += 13;
  lqv $v02, 0, 16, $zero                             ## L:813  |     21 | vec16 more = load(ZERO, 0x010);
  lqv $v03, 0, 32, $zero                             ## L:814  |     22 | vec16 ones = load(ZERO, 0x020);
  lqv $v04, 0, 96, $zero                             ## L:815  |     23 | vec16 laneX = load(ZERO, 0x060);
  lqv $v05, 0, 112, $zero                            ## L:816  |     24 | vec16 laneY = load(ZERO, 0x070);
  vmudn $v29, $v05, $v02.e0                          ## L:818  |  ***28 | VTEMP = laneY * more.x;
  vmadn $v19, $v04, $v03.v                           ## L:819  |     29 | column = laneX +* ones;
  vxor $v20, $v00, $v00.v                            ## L:820  |     30 | width = VZERO ^ VZERO;
  vxor $v17, $v00, $v00.v                            ## L:821  |     31 | shadeLow = VZERO ^ VZERO;
OutlineStrips:
  addiu $t0, $s0, 4                                  ## L:896  |      ^ | u32 words = strip + 4;
  vadd $v05, $v19, $v19.v                            ## L:899  |      ^ | row:sint = column + column;
  lqv $v08, 0, 432, $zero                            ## L:828  |      2 | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:829  |      3 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:830  |    **6 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:832  |      ^ | inside = max(row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:833  |  ***10 | inside = min(inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:836  |     11 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:837  |     12 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:838  |    *14 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:839  |     15 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:840  |     16 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:841  |     17 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:842  |     18 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:843  |     19 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:844  |     20 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:845  |     21 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:846  |     22 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:847  |     23 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:848  |     24 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:849  |     25 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:850  |     26 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:851  |     27 | above = inside < lower.X ? above : below;
  vmrg $v13, $v13, $v14                              ## L:851  |   **30 | above = inside < lower.X ? above : below;
  lqv $v15, 0, 0, $zero                              ## L:852  |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:854  |  ***34 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:855  |     35 | asm_op("vmudl", above, above, numbers.y);
  vlt $v01, $v12, $v13                               ## L:856  |  ***39 | left = min(long, above);
  vge $v04, $v12, $v13                               ## L:857  |     40 | right = max(long, above);
  vsub $v06, $v04, $v01.v                            ## L:858  |  ***44 | length:sint = right - left;
  veq $v29, $v11, $v05                               ## L:859  |     45 | length = inside == row ? length : VZERO;
  vmrg $v06, $v06, $v00                              ## L:859  |   **48 | length = inside == row ? length : VZERO;
  lqv $v08, 0, 32, $zero                             ## L:902  |      ^ | vec16 ones = load(ZERO, 0x020);
  vor $v05, $v05, $v08.v                             ## L:903  |  ***52 | row |= ones;
  lqv $v08, 0, 432, $zero                            ## L:828  |      ^ | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:829  |     53 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:830  |   **56 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:832  |      ^ | inside = max(row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:833  |  ***60 | inside = min(inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:836  |     61 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:837  |     62 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:838  |    *64 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:839  |     65 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:840  |     66 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:841  |     67 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:842  |     68 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:843  |     69 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:844  |     70 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:845  |     71 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:846  |     72 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:847  |     73 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:848  |     74 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:849  |     75 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:850  |     76 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:851  |     77 | above = inside < lower.X ? above : below;
  vmrg $v13, $v13, $v14                              ## L:851  |   **80 | above = inside < lower.X ? above : below;
  lqv $v15, 0, 0, $zero                              ## L:852  |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:854  |  ***84 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:855  |     85 | asm_op("vmudl", above, above, numbers.y);
  vlt $v02, $v12, $v13                               ## L:856  |  ***89 | left = min(long, above);
  vge $v03, $v12, $v13                               ## L:857  |     90 | right = max(long, above);
  vsub $v07, $v03, $v02.v                            ## L:858  |  ***94 | length:sint = right - left;
  veq $v29, $v11, $v05                               ## L:859  |     95 | length = inside == row ? length : VZERO;
  vmrg $v07, $v07, $v00                              ## L:859  |   **98 | length = inside == row ? length : VZERO;
  vge $v04, $v04, $v03                               ## L:906  |     99 | last = max(last, x);
  vlt $v03, $v01, $v02                               ## L:907  |    100 | x = min(upper, lowerSpan);
  lqv $v08, 0, 0, $zero                              ## L:865  |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:866  |    101 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:867  |  **104 | vec16 place = load(ZERO, 0x1C0);
  vsub $v01, $v03, $v01.v                            ## L:868  |      ^ | left:sint = x - left;
  vmudn $v29, $v09, $v10.e6                          ## L:869  | ***108 | VTEMP = ones * place.Z;
  vmadn $v29, $v06, $v09.v                           ## L:870  |    109 | VTEMP = length +* ones;
  vmadn $v01, $v01, $v08.e1                          ## L:871  |    110 | left = left +* numbers.y;
  vadd $v20, $v20, $v06.v                            ## L:872  |    111 | width:sint += length;
  lqv $v08, 0, 0, $zero                              ## L:865  |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:866  |    112 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:867  |    113 | vec16 place = load(ZERO, 0x1C0);
  vsub $v02, $v03, $v02.v                            ## L:868  |      ^ | left:sint = x - left;
  vmudn $v29, $v09, $v10.e6                          ## L:869  | ***117 | VTEMP = ones * place.Z;
  vmadn $v29, $v07, $v09.v                           ## L:870  |    118 | VTEMP = length +* ones;
  vmadn $v02, $v02, $v08.e1                          ## L:871  |    119 | left = left +* numbers.y;
  vadd $v20, $v20, $v07.v                            ## L:872  |    120 | width:sint += length;
  lqv $v05, 0, 448, $zero                            ## L:911  |      ^ | vec16 place = load(ZERO, 0x1C0);
  vadd $v07, $v03, $v05.e4                           ## L:913  | ***124 | low:sint = x + place.X;
  lqv $v09, 0, 64, $zero                             ## L:878  |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v09                               ## L:880  | ***128 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v10, $v01, $v07.q0                           ## L:880  |    129 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v09                               ## L:881  |    130 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v11, $v07, $v01.q1                           ## L:881  |  **133 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v10, 0, 0, $t0                                ## L:882  |      ^ | store(even.xy, first, 0);
  slv $v10, 4, 24, $t0                               ## L:883  |    134 | store(even.zw, first, 24);
  slv $v10, 8, 48, $t0                               ## L:884  |    135 | store(even.XY, first, 48);
  slv $v10, 12, 72, $t0                              ## L:885  |    136 | store(even.ZW, first, 72);
  slv $v11, 0, 12, $t0                               ## L:886  |    137 | store(odd.xy, first, 12);
  slv $v11, 4, 36, $t0                               ## L:887  |    138 | store(odd.zw, first, 36);
  slv $v11, 8, 60, $t0                               ## L:888  |    139 | store(odd.XY, first, 60);
  slv $v11, 12, 84, $t0                              ## L:889  |    140 | store(odd.ZW, first, 84);
  lqv $v09, 0, 16, $zero                             ## L:917  |    141 | vec16 more = load(ZERO, 0x010);
  lqv $v10, 0, 32, $zero                             ## L:918  |    142 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 240, $zero                            ## L:919  | ***146 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v04, $v04, $v10.v                            ## L:920  |      ^ | last:sint -= ones;
  vge $v04, $v04, $v03                               ## L:921  | ***150 | last = max(last, x);
  vsub $v07, $v04, $v03.v                            ## L:922  | ***154 | low:sint = last - x;
  vand $v07, $v07, $v05.e7                           ## L:923  | ***158 | low &= place.W;
  vmudn $v29, $v19, $v10.v                           ## L:924  |    159 | VTEMP = column * ones;
  vmadn $v29, $v10, $v05.e3                          ## L:925  |    160 | VTEMP = ones +* place.w;
  vmadn $v07, $v07, $v11.e5                          ## L:926  |   *162 | low = low +* mode.Y;
  addiu $t0, $s0, 8                                  ## L:927  |      ^ | words = strip + 8;
  lqv $v12, 0, 64, $zero                             ## L:878  |    163 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v12                               ## L:880  | ***167 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v13, $v02, $v07.q0                           ## L:880  |    168 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v12                               ## L:881  |    169 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v14, $v07, $v02.q1                           ## L:881  |  **172 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v13, 0, 0, $t0                                ## L:882  |      ^ | store(even.xy, first, 0);
  slv $v13, 4, 24, $t0                               ## L:883  |    173 | store(even.zw, first, 24);
  slv $v13, 8, 48, $t0                               ## L:884  |    174 | store(even.XY, first, 48);
  slv $v13, 12, 72, $t0                              ## L:885  |    175 | store(even.ZW, first, 72);
  slv $v14, 0, 12, $t0                               ## L:886  |    176 | store(odd.xy, first, 12);
  slv $v14, 4, 36, $t0                               ## L:887  |    177 | store(odd.zw, first, 36);
  slv $v14, 8, 60, $t0                               ## L:888  |    178 | store(odd.XY, first, 60);
  slv $v14, 12, 84, $t0                              ## L:889  |    179 | store(odd.ZW, first, 84);
  lqv $v12, 0, 432, $zero                            ## L:932  |    180 | vec16 lower = load(ZERO, 0x1B0);
  vand $v03, $v03, $v05.e7                           ## L:933  |      ^ | x &= place.W;
  vand $v04, $v04, $v05.e7                           ## L:934  |    181 | last &= place.W;
  vsub $v04, $v04, $v03.v                            ## L:935  | ***185 | last:sint -= x;
  vadd $v04, $v04, $v09.e0                           ## L:936  | ***189 | last:sint += more.x;
  vlt $v08, $v19, $v12.e7                            ## L:937  |    190 | pair = min(column, lower.W);
  veq $v29, $v08, $v19                               ## L:938  | ***194 | low = pair == column ? last : VZERO;
  vmrg $v07, $v04, $v00                              ## L:938  |    195 | low = pair == column ? last : VZERO;
  vmrg $v04, $v04, $v09.e0                           ## L:939  |    196 | last = select(last, more.x);
  vadd $v17, $v17, $v07.v                            ## L:940  |  **199 | shadeLow:sint += low;
  vmudm $v29, $v10, $v05.e1                          ## L:942  |    200 | asm_op("vmudm", VTEMP, ones, place.y);
  vmadh $v29, $v10, $v05.e0                          ## L:943  |    201 | asm_op("vmadh", VTEMP, ones, place.x);
  vmadm $v29, $v08, $v05.e2                          ## L:944  |    202 | asm_op("vmadm", VTEMP, pair, place.z);
  vmadm $v29, $v03, $v10                             ## L:945  |    203 | asm_op("vmadm", VTEMP, x, ones);
  vmadm $v29, $v03, $v10                             ## L:946  |    204 | asm_op("vmadm", VTEMP, x, ones);
  vmadh $v29, $v04, $v11.e5                          ## L:947  |    205 | asm_op("vmadh", VTEMP, last, mode.Y);
  vsar $v06, COP2_ACC_MD                             ## L:948  |    206 | high = get_acc_mid();
  vsar $v07, COP2_ACC_LO                             ## L:949  |    207 | low = get_acc_low();
  lqv $v13, 0, 64, $zero                             ## L:878  |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v13                               ## L:880  | ***211 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v14, $v06, $v07.q0                           ## L:880  |    212 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v13                               ## L:881  |    213 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v15, $v07, $v06.q1                           ## L:881  |  **216 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v14, 0, 0, $s0                                ## L:882  |      ^ | store(even.xy, first, 0);
  slv $v14, 4, 24, $s0                               ## L:883  |    217 | store(even.zw, first, 24);
  slv $v14, 8, 48, $s0                               ## L:884  |    218 | store(even.XY, first, 48);
  slv $v14, 12, 72, $s0                              ## L:885  |    219 | store(even.ZW, first, 72);
  slv $v15, 0, 12, $s0                               ## L:886  |    220 | store(odd.xy, first, 12);
  slv $v15, 4, 36, $s0                               ## L:887  |    221 | store(odd.zw, first, 36);
  slv $v15, 8, 60, $s0                               ## L:888  |    222 | store(odd.XY, first, 60);
  slv $v15, 12, 84, $s0                              ## L:889  |    223 | store(odd.ZW, first, 84);
  vadd $v19, $v19, $v09.e5                           ## L:952  |      ^ | column:sint += more.Y;
  addiu $s0, $s0, 96                                 ## L:953  |    224 | strip += 96;
IfMoreOutline:
  sltu $t0, $s0, $s4                                 ## L:961  |      ^ | asm_op("sltu", isShort, strip, lastBlock);
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  bne $t0, $zero, Linked                             ## L:963  |      2 | if(isShort != 0) goto Linked;
  nop                                                ## L:963  |     *4 | if(isShort != 0) goto Linked;
EndOutline:
  lqv $v01, 0, 448, $zero                            ## L:970  |      ^ | vec16 place = load(ZERO, 0x1C0);
  lqv $v02, 0, 64, $zero                             ## L:971  |   ***5 | vec16 evens = load(ZERO, 0x040);
  vmudn $v17, $v17, $v01.e5                          ## L:973  |      ^ | shadeLow *= place.Y;
  vadd $v20, $v20, $v20.q1                           ## L:974  |      6 | width:sint += width.yywwYYWW;
  vadd $v17, $v17, $v17.q0                           ## L:975  |    **9 | shadeLow:sint += shadeLow.xxzzXXZZ;
  vlt $v29, $v00, $v02                               ## L:976  |     10 | sums = VZERO < evens ? width : shadeLow;
  vmrg $v03, $v20, $v17                              ## L:976  |   **13 | sums = VZERO < evens ? width : shadeLow;
  addiu $t0, $zero, 384                              ## L:977  |      ^ | u32 total = 0x180;
  lqv $v04, 0, 0, $t0                                ## L:753  |     14 | vec16 low = load(total, 0);
  lqv $v05, 0, 16, $t0                               ## L:754  |  ***18 | vec16 high = load(total, 16);
  vaddc $v04, $v04, $v03.v                           ## L:755  |      ^ | low += count;
  vadd $v05, $v05, $v00.v                            ## L:756  |  ***22 | high:sint += VZERO;
  sqv $v04, 0, 0, $t0                                ## L:757  |      ^ | store(low, total, 0);
  sqv $v05, 0, 16, $t0                               ## L:758  |  ***26 | store(high, total, 16);
PrepareTexturing:
  addiu $t0, $zero, 3360                             ## L:1043 |      ^ | u32 plane = 0xD20;
  lqv $v01, 0, 16, $zero                             ## L:1045 |      2 | vec16 more = load(ZERO, 0x010);
  lqv $v02, 0, 32, $zero                             ## L:1046 |      3 | vec16 ones = load(ZERO, 0x020);
  ldv $v03, 0, 24, $t0                               ## L:1048 |      4 | low.xyzw = load(plane, 24).xyzw;
  ldv $v04, 0, 32, $t0                               ## L:1049 |      5 | middle.xyzw = load(plane, 32).xyzw;
  ldv $v06, 0, 40, $t0                               ## L:1050 |    **8 | dxHigh.xyzw = load(plane, 40).xyzw;
  vmudn $v29, $v03, $v01.e0                          ## L:1051 |      ^ | VTEMP = low * more.x;
  vmadh $v29, $v04, $v01.e0                          ## L:1052 |      9 | VTEMP = middle:sint +* more.x;
  vsar $v03, COP2_ACC_LO                             ## L:998  |     10 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:999  |     11 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1000 |     12 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1001 |   **15 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1002 |     16 | high:sint += high;
  vmudn $v29, $v06, $v01.e0                          ## L:1054 |     17 | VTEMP = dxHigh * more.x;
  vmadn $v05, $v05, $v02.v                           ## L:1055 |   **20 | high = high +* ones;
  vor $v04, $v04, $v01.e1                            ## L:1056 |     21 | middle |= more.y;
  vnor $v05, $v05, $v00.v                            ## L:1057 |   **24 | high = ~high;
  sqv $v03, 0, 784, $zero                            ## L:1058 |      ^ | store(low, ZERO, 0x310);
  sqv $v04, 0, 800, $zero                            ## L:1059 |     25 | store(middle, ZERO, 0x320);
  sqv $v05, 0, 816, $zero                            ## L:1060 |   **28 | store(high, ZERO, 0x330);
  addiu $t1, $zero, 640                              ## L:1062 |     29 | u32 ramp = 0x280;
  lqv $v01, 0, 96, $zero                             ## L:1008 |     30 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1009 |     31 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1013 |     32 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1014 |     33 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1015 |     34 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1016 |    *36 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1017 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1018 |     37 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1019 |     38 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1020 |    *40 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:998  |     41 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:999  |     42 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1000 |     43 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1001 |   **46 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1002 |     47 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1023 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1024 |  ***51 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1025 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1026 |  ***55 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1027 |     56 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1028 |     57 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1029 |   **60 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1030 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1031 |     61 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1032 |   **64 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1033 |     65 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1034 |  ***69 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1035 |     70 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1036 |     71 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:1008 |     72 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1009 |     73 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1013 |     74 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1014 |     75 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1015 |     76 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1016 |    *78 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1017 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1018 |     79 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1019 |     80 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1020 |    *82 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:998  |     83 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:999  |     84 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1000 |     85 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1001 |   **88 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1002 |     89 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1023 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1024 |  ***93 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1025 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1026 |  ***97 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1027 |     98 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1028 |     99 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1029 |  **102 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1030 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1031 |    103 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1032 |  **106 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1033 |    107 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1034 | ***111 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1035 |    112 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1036 |    113 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:1008 |    114 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1009 |    115 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1013 |    116 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1014 |    117 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1015 |    118 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1016 |   *120 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1017 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1018 |    121 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1019 |    122 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1020 |   *124 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:998  |    125 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:999  |    126 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1000 |    127 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1001 |  **130 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1002 |    131 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1023 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1024 | ***135 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1025 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1026 | ***139 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1027 |    140 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1028 |    141 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1029 |  **144 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1030 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1031 |    145 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1032 |  **148 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1033 |    149 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1034 | ***153 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1035 |    154 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1036 |    155 | ramp += 48;
  addiu $a0, $zero, 3588                             ## L:1067 |    156 | aheadStrip = 0xE00 + 4;
  or $a3, $zero, $zero                               ## L:1068 |    157 | coordinates = 0;
  lw $s5, 3432($zero)                                ## L:1069 |    158 | levelAddress = load(ZERO, 0xD68);
  lw $t9, 3436($zero)                                ## L:1070 |    159 | texelLength = load(ZERO, 0xD6C);
  addiu $a2, $zero, 3040                             ## L:1072 |    160 | texels = 0xBE0;
  sqv $v00, 0, 128, $a2                              ## L:1073 |   *162 | store(VZERO, texels, 128);
  sqv $v00, 0, 144, $a2                              ## L:1074 |    163 | store(VZERO, texels, 144);
EnterStripAhead:
  lqv $v06, 0, 240, $zero                            ## L:625  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lpv $v05, 0, 0, $a0                                ## L:626  |      2 | record = load_vec_s8(bytes, 0);
  lsv $v01, 0, 2, $a0                                ## L:627  |   ***6 | x.x = load(bytes, 2).x;
  vmudl $v02, $v05, $v06.e5                          ## L:629  |      ^ | asm_op("vmudl", y, record, mode.Y);
  lbu $a1, 6($a0)                                    ## L:1086 |      7 | aheadLeft:u8 = load(aheadStrip, 6);
  addiu $a0, $a0, 12                                 ## L:1087 |      8 | aheadStrip += 12;
  addiu $t0, $zero, 3360                             ## L:1088 |      9 | u32 plane = 0xD20;
  lqv $v05, 0, 32, $zero                             ## L:1089 |     10 | vec16 ones = load(ZERO, 0x020);
  ldv $v06, 0, 0, $t0                                ## L:1093 |     11 | start.xyzw = load(plane, 0).xyzw;
  ldv $v09, 0, 8, $t0                                ## L:1094 |     12 | startMiddle.xyzw = load(plane, 8).xyzw;
  ldv $v07, 0, 24, $t0                               ## L:1095 |     13 | dx.xyzw = load(plane, 24).xyzw;
  ldv $v10, 0, 32, $t0                               ## L:1096 |     14 | dxMiddle.xyzw = load(plane, 32).xyzw;
  ldv $v08, 0, 48, $t0                               ## L:1097 |     15 | dy.xyzw = load(plane, 48).xyzw;
  ldv $v11, 0, 56, $t0                               ## L:1098 |     16 | dyMiddle.xyzw = load(plane, 56).xyzw;
  vmudn $v29, $v06, $v05.v                           ## L:1099 |      ^ | VTEMP = start * ones;
  vmadh $v29, $v09, $v05.v                           ## L:1100 |     17 | VTEMP = startMiddle:sint +* ones;
  vmadn $v29, $v07, $v01.e0                          ## L:1101 |     18 | VTEMP = dx +* x.x;
  vmadh $v29, $v10, $v01.e0                          ## L:1102 |     19 | VTEMP = dxMiddle:sint +* x.x;
  vmadn $v29, $v08, $v02.e7                          ## L:1103 |     20 | VTEMP = dy +* y.W;
  vmadh $v29, $v11, $v02.e7                          ## L:1104 |     21 | VTEMP = dyMiddle:sint +* y.W;
  vsar $v23, COP2_ACC_LO                             ## L:998  |     22 | low = get_acc_low();
  vsar $v03, COP2_ACC_MD                             ## L:999  |     23 | middle = get_acc_mid();
  vsar $v04, COP2_ACC_HI                             ## L:1000 |     24 | high = get_acc_high();
  vaddc $v29, $v03, $v03.v                           ## L:1001 |   **27 | VTEMP = middle + middle;
  vadd $v04, $v04, $v04.v                            ## L:1002 |     28 | high:sint += high;
  lqv $v09, 0, 0, $zero                              ## L:1107 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v03, $v09.e4                           ## L:1108 |  ***32 | aheadMiddle = middle & numbers.X;
  ldv $v06, 0, 16, $t0                               ## L:1109 |      ^ | start.xyzw = load(plane, 16).xyzw;
  ldv $v07, 0, 40, $t0                               ## L:1110 |     33 | dx.xyzw = load(plane, 40).xyzw;
  ldv $v08, 0, 64, $t0                               ## L:1111 |   **36 | dy.xyzw = load(plane, 64).xyzw;
  vmudn $v29, $v06, $v05.v                           ## L:1112 |      ^ | VTEMP = start * ones;
  vmadn $v29, $v07, $v01.e0                          ## L:1113 |     37 | VTEMP = dx +* x.x;
  vmadn $v29, $v08, $v02.e7                          ## L:1114 |   **40 | VTEMP = dy +* y.W;
  vmadn $v25, $v04, $v05.v                           ## L:1115 |     41 | aheadHigh = high +* ones;
IfStripAheadEnds:
  ## fence # inline-ASM                              ## L:202  |      ^ | macro fence() { asm("## fence"); }
  beq $a1, $zero, Linked                             ## L:1122 |      1 | if(aheadLeft == 0) goto Linked;
  nop                                                ## L:1122 |     *3 | if(aheadLeft == 0) goto Linked;
Reciprocal:
  addiu $t0, $zero, 832                              ## L:1142 |      ^ | u32 entries = 0x340;
  lqv $v05, 0, -656, $zero                           ## L:1144 |      2 | vec16 projection = load(ZERO, -656);
  lqv $v06, 0, 752, $zero                            ## L:1146 |      3 | vec16 middle = load(ZERO, 0x2F0);
  lqv $v04, 0, 736, $zero                            ## L:1147 |      4 | fraction = load(ZERO, 0x2E0);
  lqv $v03, 0, 768, $zero                            ## L:1148 |   ***8 | index = load(ZERO, 0x300);
  vaddc $v29, $v04, $v23.e2                          ## L:1149 |      ^ | VTEMP = fraction + aheadLow.z;
  vadd $v06, $v06, $v24.e2                           ## L:1150 |      9 | middle:sint += aheadMiddle.z;
  vadd $v03, $v03, $v25.e2                           ## L:1151 |   **12 | index:sint += aheadHigh.z;
  vaddc $v04, $v06, $v06.v                           ## L:1153 |     13 | fraction = middle + middle;
  vsub $v03, $v03, $v00.v                            ## L:1154 |   **16 | index:sint -= VZERO;
  vand $v04, $v04, $v05.e0                           ## L:1155 |     17 | fraction &= projection.x;
  vadd $v06, $v03, $v03.v                            ## L:1156 |   **20 | middle:sint = index + index;
  sqv $v06, 0, 0, $t0                                ## L:1157 |  ***24 | store(middle, entries, 0);
  lhu $t1, 0($t0)                                    ## L:1163 |     25 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  llv $v06, 0, -52, $t1                              ## L:1163 |   **28 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  lhu $t1, 4($t0)                                    ## L:1164 |     29 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  llv $v06, 4, -52, $t1                              ## L:1164 |   **32 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  lhu $t1, 8($t0)                                    ## L:1165 |     33 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  llv $v06, 8, -52, $t1                              ## L:1165 |   **36 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  lhu $t1, 12($t0)                                   ## L:1166 |     37 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  llv $v06, 12, -52, $t1                             ## L:1166 |   **40 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  lhu $t1, 2($t0)                                    ## L:1167 |     41 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  llv $v07, 0, -52, $t1                              ## L:1167 |   **44 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  lhu $t1, 6($t0)                                    ## L:1168 |     45 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  llv $v07, 4, -52, $t1                              ## L:1168 |   **48 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  lhu $t1, 10($t0)                                   ## L:1169 |     49 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  llv $v07, 8, -52, $t1                              ## L:1169 |   **52 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  lhu $t1, 14($t0)                                   ## L:1170 |     53 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  llv $v07, 12, -52, $t1                             ## L:1170 |   **56 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  lqv $v11, 0, 64, $zero                             ## L:1129 |     57 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1130 |  ***61 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1130 |     62 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1131 |     63 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v08, $v07, $v06.q1                           ## L:1131 |     64 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v11, 0, 32, $zero                             ## L:1174 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v12, 0, 0, $zero                              ## L:1175 |  ***68 | vec16 numbers = load(ZERO, 0x000);
  vmudn $v29, $v08, $v11.v                           ## L:1176 |      ^ | VTEMP = next * ones;
  vmadn $v10, $v01, $v12.e0                          ## L:1177 |  ***72 | rise = low +* numbers.x;
  vsub $v09, $v00, $v10.v                            ## L:1178 |  ***76 | fall:sint = VZERO - rise;
  vmudm $v10, $v10, $v04                             ## L:1180 |     77 | asm_op("vmudm", rise, rise, fraction);
  vmudn $v29, $v01, $v11.v                           ## L:1181 |     78 | VTEMP = low * ones;
  vmadn $v01, $v10, $v11.v                           ## L:1182 |   **81 | low = rise +* ones;
  vand $v01, $v01, $v05.e1                           ## L:1184 |  ***85 | low &= projection.y;
  vmudn $v29, $v01, $v12.e0                          ## L:1186 |  ***89 | asm_op("vmudn", VTEMP, low, numbers.x);
  vmadm $v02, $v09, $v03                             ## L:1187 |     90 | asm_op("vmadm", high, fall, index);
Project:
  vaddc $v03, $v01, $v01.v                           ## L:1215 |      ^ | doubleLow = low + low;
  vadd $v04, $v02, $v02.v                            ## L:1216 |      2 | doubleHigh:sint = high + high;
  vsub $v02, $v04, $v02.v                            ## L:1217 |   ***6 | high:sint = doubleHigh - high;
  lqv $v05, 0, 640, $zero                            ## L:1219 |      ^ | vec16 digit0 = load(ZERO, 0x280);
  lqv $v06, 0, 656, $zero                            ## L:1220 |      7 | vec16 digit1 = load(ZERO, 0x290);
  lqv $v07, 0, 672, $zero                            ## L:1221 |   **10 | vec16 digit2 = load(ZERO, 0x2A0);
  vaddc $v05, $v05, $v23.e0                          ## L:1222 |      ^ | digit0 += aheadLow.x;
  vadd $v06, $v06, $v24.e0                           ## L:1223 |     11 | digit1:sint += aheadMiddle.x;
  vadd $v07, $v07, $v25.e0                           ## L:1224 |   **14 | digit2:sint += aheadHigh.x;
  vmudl $v29, $v05, $v03                             ## L:1196 |     15 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1197 |     16 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1198 |     17 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1199 |     18 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1200 |     19 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1201 |     20 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1202 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1203 |     21 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1204 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1206 |  ***25 | VTEMP = ones +* projection.z;
  vmadn $v26, $v05, $v08.v                           ## L:1207 |     26 | out = digit0 +* ones;
  lqv $v05, 0, 688, $zero                            ## L:1227 |      ^ | digit0 = load(ZERO, 0x2B0);
  lqv $v06, 0, 704, $zero                            ## L:1228 |     27 | digit1 = load(ZERO, 0x2C0);
  lqv $v07, 0, 720, $zero                            ## L:1229 |   **30 | digit2 = load(ZERO, 0x2D0);
  vaddc $v05, $v05, $v23.e1                          ## L:1230 |      ^ | digit0 += aheadLow.y;
  vadd $v06, $v06, $v24.e1                           ## L:1231 |     31 | digit1:sint += aheadMiddle.y;
  vadd $v07, $v07, $v25.e1                           ## L:1232 |   **34 | digit2:sint += aheadHigh.y;
  vmudl $v29, $v05, $v03                             ## L:1196 |     35 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1197 |     36 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1198 |     37 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1199 |     38 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1200 |     39 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1201 |     40 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1202 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1203 |     41 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1204 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1206 |  ***45 | VTEMP = ones +* projection.z;
  vmadn $v27, $v05, $v08.v                           ## L:1207 |     46 | out = digit0 +* ones;
StepAhead:
  lqv $v01, 0, 784, $zero                            ## L:1241 |      ^ | vec16 low = load(ZERO, 0x310);
  lqv $v02, 0, 800, $zero                            ## L:1242 |   ***5 | vec16 middle = load(ZERO, 0x320);
  vaddc $v23, $v23, $v01.v                           ## L:1243 |      ^ | aheadLow += low;
  vadd $v02, $v24, $v02.v                            ## L:1244 |   ***9 | middle:sint = aheadMiddle + middle;
  lqv $v03, 0, 816, $zero                            ## L:1245 |      ^ | vec16 high = load(ZERO, 0x330);
  vaddc $v29, $v02, $v02.v                           ## L:1246 |  ***13 | VTEMP = middle + middle;
  vsub $v25, $v25, $v03.v                            ## L:1247 |     14 | aheadHigh:sint -= high;
  lqv $v04, 0, 0, $zero                              ## L:1248 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v02, $v04.e4                           ## L:1249 |  ***18 | aheadMiddle = middle & numbers.X;
  addiu $a1, $a1, 65528                              ## L:1250 |      ^ | aheadLeft -= 8;
Confine:
  lqv $v03, 0, -640, $zero                           ## L:1269 |      ^ | vec16 bounds = load(ZERO, -640);
  vge $v01, $v26, $v03.e0                            ## L:1270 |   ***5 | s = max(sCoordinate, bounds.x);
  vge $v02, $v27, $v03.e1                            ## L:1271 |      6 | t = max(tCoordinate, bounds.y);
  vlt $v01, $v01, $v03.e2                            ## L:1272 |    **9 | s = min(s, bounds.z);
  vlt $v02, $v02, $v03.e3                            ## L:1273 |     10 | t = min(t, bounds.w);
KeepFractions:
  addiu $a3, $a3, 32                                 ## L:1280 |      ^ | coordinates += 32;
  andi $a3, $a3, 96                                  ## L:1281 |      2 | coordinates &= 96;
  sqv $v01, 0, 848, $a3                              ## L:1282 |      3 | store(s, coordinates, 0x350);
  sqv $v02, 0, 864, $a3                              ## L:1283 |      4 | store(t, coordinates, 0x360);
AddressTexels:
  lqv $v03, 0, -640, $zero                           ## L:1290 |      ^ | vec16 bounds = load(ZERO, -640);
  vand $v01, $v01, $v03.e4                           ## L:1292 |   ***5 | s &= bounds.X;
  vand $v02, $v02, $v03.e5                           ## L:1293 |      6 | t &= bounds.Y;
  lqv $v06, 0, -656, $zero                           ## L:1294 |      ^ | vec16 projection = load(ZERO, -656);
  vmudl $v02, $v02, $v06.e3                          ## L:1296 |  ***10 | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v06.e4                          ## L:1297 |     11 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadn $v04, $v02, $v06.e5                          ## L:1298 |   **14 | asm_op("vmadn", low, t, projection.Y);
  vsar $v05, COP2_ACC_MD                             ## L:1299 |     15 | high = get_acc_mid();
  lqv $v07, 0, 64, $zero                             ## L:1129 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1130 |  ***19 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v04.q0                           ## L:1130 |     20 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1131 |     21 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v04, $v05.q1                           ## L:1131 |     22 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1303 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1304 |    *24 | store(s, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1305 |    *26 | store(t, next, 144);
Gather:
  lw $t0, 128($a2)                                   ## L:1321 |      ^ | u32 offset = load(texels, 128);
  addu $t0, $t0, $s5                                 ## L:1310 |    **4 | offset += levelAddress;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:373  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $a2, COP0_DMA_SPADDR                          ## L:222  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |      9 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **12 | set_dma_read(length);
  addiu $t1, $a2, 16                                 ## L:1323 |     13 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  lw $t0, 144($a2)                                   ## L:1323 |     14 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **17 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     18 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *20 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     21 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     22 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **25 | set_dma_read(length);
  addiu $t1, $a2, 32                                 ## L:1324 |     26 | near = texels + 32;
  xori $sp, $t1, 160                                 ## L:1325 |     27 | arrived = near ^ 0x0A0;
  lw $t0, 132($a2)                                   ## L:1326 |     28 | offset = load(texels, 132); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **31 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     32 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *34 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     35 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     36 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **39 | set_dma_read(length);
  addiu $t1, $a2, 48                                 ## L:1327 |     40 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  lw $t0, 148($a2)                                   ## L:1327 |     41 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **44 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     45 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *47 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     48 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     49 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **52 | set_dma_read(length);
  addiu $t1, $a2, 64                                 ## L:1328 |     53 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  lw $t0, 136($a2)                                   ## L:1328 |     54 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **57 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     58 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *60 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     61 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     62 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **65 | set_dma_read(length);
  addiu $t1, $a2, 80                                 ## L:1329 |     66 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  lw $t0, 152($a2)                                   ## L:1329 |     67 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **70 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     71 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *73 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     74 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     75 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **78 | set_dma_read(length);
  addiu $t1, $a2, 96                                 ## L:1330 |     79 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  lw $t0, 140($a2)                                   ## L:1330 |     80 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **83 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     84 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *86 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |     87 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |     88 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |   **91 | set_dma_read(length);
  addiu $t1, $a2, 112                                ## L:1331 |     92 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  lw $t0, 156($a2)                                   ## L:1331 |     93 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1310 |   **96 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:372  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:373  |     97 | if(full != 0) goto AwaitDma;
  nop                                                ## L:373  |    *99 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:202  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:222  |    100 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:223  |    101 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:224  |  **104 | set_dma_read(length);
  xori $a2, $a2, 1888                                ## L:1332 |    105 | texels ^= 0x760;
SamplePoint:
  llv $v05, 0, -32, $sp                              ## L:1338 |      ^ | out.xy = load(first, -32).xy;
  llv $v05, 4, 0, $sp                                ## L:1339 |      2 | out.zw = load(first, 0).xy;
  llv $v05, 8, 32, $sp                               ## L:1340 |      3 | out.XY = load(first, 32).xy;
  llv $v05, 12, 64, $sp                              ## L:1341 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 16                                 ## L:1351 |      5 | u32 first = arrived + 16;
  llv $v06, 0, -32, $t0                              ## L:1338 |      6 | out.xy = load(first, -32).xy;
  llv $v06, 4, 0, $t0                                ## L:1339 |      7 | out.zw = load(first, 0).xy;
  llv $v06, 8, 32, $t0                               ## L:1340 |      8 | out.XY = load(first, 32).xy;
  llv $v06, 12, 64, $t0                              ## L:1341 |      9 | out.ZW = load(first, 64).xy;
  lqv $v07, 0, 64, $zero                             ## L:1129 |     10 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1130 |  ***14 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v06.q0                           ## L:1130 |     15 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1131 |     16 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v03, $v06, $v05.q1                           ## L:1131 |     17 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v07, 0, 0, $zero                              ## L:1354 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v02, $v01, $v07.e1                          ## L:1355 |  ***21 | green = red * numbers.y;
  vmudn $v04, $v03, $v07.e1                          ## L:1356 |     22 | alpha = blue * numbers.y;
  vand $v01, $v01, $v07.e2                           ## L:1357 |     23 | red &= numbers.z;
  vand $v03, $v03, $v07.e2                           ## L:1358 |     24 | blue &= numbers.z;
Weigh:
  xori $t0, $a3, 64                                  ## L:1366 |      ^ | u32 earlier = coordinates ^ 64;
  lqv $v01, 0, 848, $t0                              ## L:1367 |      2 | vec16 across = load(earlier, 0x350);
  lqv $v02, 0, 864, $t0                              ## L:1368 |      3 | vec16 down = load(earlier, 0x360);
  lqv $v03, 0, -656, $zero                           ## L:1369 |      4 | vec16 projection = load(ZERO, -656);
  vmudn $v01, $v01, $v03.e3                          ## L:1370 |   ***8 | across *= projection.w;
  vmudn $v02, $v02, $v03.e3                          ## L:1371 |      9 | down *= projection.w;
  lqv $v04, 0, 16, $zero                             ## L:1372 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v01, $v01, $v04.e7                           ## L:1373 |  ***13 | across &= more.W;
  vand $v02, $v02, $v04.e7                           ## L:1374 |     14 | down &= more.W;
  lqv $v09, 0, 0, $zero                              ## L:1375 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v10, $v01, $v09.e1                          ## L:1378 |  ***18 | asm_op("vmudl", right, across, numbers.y);
  vmudl $v11, $v02, $v09.e1                          ## L:1379 |     19 | asm_op("vmudl", bottom, down, numbers.y);
  vmudl $v08, $v01, $v11                             ## L:1380 |  ***23 | asm_op("vmudl", bottomRight, across, bottom);
  vsub $v07, $v10, $v08.v                            ## L:1381 |  ***27 | topRight:sint = right - bottomRight;
  vsub $v06, $v11, $v08.v                            ## L:1382 |     28 | bottomLeft:sint = bottom - bottomRight;
  vxor $v05, $v11, $v09.e3                           ## L:1384 |     29 | topLeft = bottom ^ numbers.w;
  lqv $v12, 0, 32, $zero                             ## L:1385 |      ^ | vec16 ones = load(ZERO, 0x020);
  vadd $v05, $v05, $v12.v                            ## L:1386 |  ***33 | topLeft:sint += ones;
  vsub $v05, $v05, $v07.v                            ## L:1387 |  ***37 | topLeft:sint -= topRight;
FilterEven:
  llv $v03, 0, -32, $sp                              ## L:1338 |      ^ | out.xy = load(first, -32).xy;
  llv $v03, 4, 0, $sp                                ## L:1339 |      2 | out.zw = load(first, 0).xy;
  llv $v03, 8, 32, $sp                               ## L:1340 |      3 | out.XY = load(first, 32).xy;
  llv $v03, 12, 64, $sp                              ## L:1341 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 4                                  ## L:1393 |      5 | u32 corner = first + 4;
  llv $v04, 0, -32, $t0                              ## L:1338 |      6 | out.xy = load(first, -32).xy;
  llv $v04, 4, 0, $t0                                ## L:1339 |      7 | out.zw = load(first, 0).xy;
  llv $v04, 8, 32, $t0                               ## L:1340 |      8 | out.XY = load(first, 32).xy;
  llv $v04, 12, 64, $t0                              ## L:1341 |      9 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 8                                  ## L:1395 |     10 | corner = first + 8;
  llv $v09, 0, -32, $t0                              ## L:1338 |     11 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1339 |     12 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1340 |     13 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1341 |     14 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 12                                 ## L:1397 |     15 | corner = first + 12;
  llv $v10, 0, -32, $t0                              ## L:1338 |     16 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t0                                ## L:1339 |     17 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t0                               ## L:1340 |     18 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t0                              ## L:1341 |     19 | out.ZW = load(first, 64).xy;
  lqv $v14, 0, 0, $zero                              ## L:1403 |     20 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v14.e3                           ## L:1404 |  ***24 | lowA = a & numbers.w;
  vand $v12, $v04, $v14.e3                           ## L:1405 |     25 | lowB = b & numbers.w;
  vand $v13, $v09, $v14.e3                           ## L:1406 |     26 | lowC = c & numbers.w;
  vand $v02, $v10, $v14.e3                           ## L:1407 |     27 | lowD = d & numbers.w;
  vmudn $v29, $v11, $v05.q0                          ## L:1419 |     28 | VTEMP = lowA * topLeft.xxzzXXZZ;
  vmadn $v29, $v12, $v06.q0                          ## L:1420 |     29 | VTEMP = lowB +* bottomLeft.xxzzXXZZ;
  vmadn $v29, $v13, $v07.q0                          ## L:1421 |     30 | VTEMP = lowC +* topRight.xxzzXXZZ;
  vmadn $v02, $v02, $v08.q0                          ## L:1422 |     31 | evenLows = evenLows +* bottomRight.xxzzXXZZ;
  lqv $v14, 0, 48, $zero                             ## L:1423 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v03, $v05.q0                          ## L:1425 |     32 | asm_op("vmudn", VTEMP, a, topLeft.xxzzXXZZ);
  vmadn $v29, $v04, $v06.q0                          ## L:1426 |     33 | asm_op("vmadn", VTEMP, b, bottomLeft.xxzzXXZZ);
  vmadn $v29, $v09, $v07.q0                          ## L:1427 |     34 | asm_op("vmadn", VTEMP, c, topRight.xxzzXXZZ);
  vmadn $v29, $v10, $v08.q0                          ## L:1428 |     35 | asm_op("vmadn", VTEMP, d, bottomRight.xxzzXXZZ);
  vmadm $v01, $v14, $v02                             ## L:1429 |     36 | asm_op("vmadm", evenHighs, minusOnes, evenLows);
FilterOdd:
  addiu $t0, $sp, 16                                 ## L:1439 |      ^ | u32 first = arrived + 16;
  llv $v09, 0, -32, $t0                              ## L:1338 |      2 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1339 |      3 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1340 |      4 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1341 |      5 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 4                                  ## L:1393 |      6 | u32 corner = first + 4;
  llv $v10, 0, -32, $t1                              ## L:1338 |      7 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t1                                ## L:1339 |      8 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t1                               ## L:1340 |      9 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t1                              ## L:1341 |     10 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 8                                  ## L:1395 |     11 | corner = first + 8;
  llv $v11, 0, -32, $t1                              ## L:1338 |     12 | out.xy = load(first, -32).xy;
  llv $v11, 4, 0, $t1                                ## L:1339 |     13 | out.zw = load(first, 0).xy;
  llv $v11, 8, 32, $t1                               ## L:1340 |     14 | out.XY = load(first, 32).xy;
  llv $v11, 12, 64, $t1                              ## L:1341 |     15 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 12                                 ## L:1397 |     16 | corner = first + 12;
  llv $v12, 0, -32, $t1                              ## L:1338 |     17 | out.xy = load(first, -32).xy;
  llv $v12, 4, 0, $t1                                ## L:1339 |     18 | out.zw = load(first, 0).xy;
  llv $v12, 8, 32, $t1                               ## L:1340 |     19 | out.XY = load(first, 32).xy;
  llv $v12, 12, 64, $t1                              ## L:1341 |     20 | out.ZW = load(first, 64).xy;
  lqv $v16, 0, 0, $zero                              ## L:1403 |     21 | vec16 numbers = load(ZERO, 0x000);
  vand $v13, $v09, $v16.e3                           ## L:1404 |  ***25 | lowA = a & numbers.w;
  vand $v14, $v10, $v16.e3                           ## L:1405 |     26 | lowB = b & numbers.w;
  vand $v15, $v11, $v16.e3                           ## L:1406 |     27 | lowC = c & numbers.w;
  vand $v04, $v12, $v16.e3                           ## L:1407 |     28 | lowD = d & numbers.w;
  vmudn $v29, $v13, $v05.q1                          ## L:1442 |     29 | VTEMP = lowA * topLeft.yywwYYWW;
  vmadn $v29, $v14, $v06.q1                          ## L:1443 |     30 | VTEMP = lowB +* bottomLeft.yywwYYWW;
  vmadn $v29, $v15, $v07.q1                          ## L:1444 |     31 | VTEMP = lowC +* topRight.yywwYYWW;
  vmadn $v04, $v04, $v08.q1                          ## L:1445 |     32 | oddLows = oddLows +* bottomRight.yywwYYWW;
  lqv $v16, 0, 48, $zero                             ## L:1446 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v09, $v05.q1                          ## L:1448 |     33 | asm_op("vmudn", VTEMP, a, topLeft.yywwYYWW);
  vmadn $v29, $v10, $v06.q1                          ## L:1449 |     34 | asm_op("vmadn", VTEMP, b, bottomLeft.yywwYYWW);
  vmadn $v29, $v11, $v07.q1                          ## L:1450 |     35 | asm_op("vmadn", VTEMP, c, topRight.yywwYYWW);
  vmadn $v29, $v12, $v08.q1                          ## L:1451 |     36 | asm_op("vmadn", VTEMP, d, bottomRight.yywwYYWW);
  vmadm $v03, $v16, $v04                             ## L:1452 |     37 | asm_op("vmadm", oddHighs, minusOnes, oddLows);
JoinFiltered:
  lqv $v05, 0, 0, $zero                              ## L:1460 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v06, $v01, $v05.e1                          ## L:1462 |   ***5 | evenHighs = red * numbers.y;
  vmudn $v07, $v03, $v05.e1                          ## L:1463 |      6 | oddHighs = blue * numbers.y;
  lqv $v10, 0, 64, $zero                             ## L:1464 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v10                               ## L:1465 |  ***10 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v08, $v02, $v04.q0                           ## L:1465 |     11 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1466 |     12 | red = select(evenHighs, oddHighs.xxzzXXZZ);
  vge $v29, $v00, $v10                               ## L:1467 |     13 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v03, $v07, $v06.q1                           ## L:1467 |     14 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v09, $v04, $v02.q1                           ## L:1468 |     15 | alphaSum = select(alpha, green.yywwYYWW);
  vand $v02, $v08, $v05.e2                           ## L:1469 |     16 | green = greenSum & numbers.z;
  vand $v04, $v09, $v05.e2                           ## L:1470 |   **19 | alpha = alphaSum & numbers.z;
IterateColor:
  lqv $v08, 0, 416, $zero                            ## L:1486 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v05, 0, 432, $zero                            ## L:1487 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:1488 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v05, $v05, $v18.e0                           ## L:1489 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v08, 0, 448, $zero                            ## L:1490 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v06, 0, 464, $zero                            ## L:1491 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:1492 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v06, $v06, $v18.e1                           ## L:1493 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v08, 0, 480, $zero                            ## L:1494 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v07, 0, 496, $zero                            ## L:1495 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:1496 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v07, $v07, $v18.e2                           ## L:1497 |  ***25 | litBlue:sint += shadeHigh.z;
IterateFinalColor:
  lqv $v04, 0, 416, $zero                            ## L:1486 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v01, 0, 432, $zero                            ## L:1487 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v04, $v17.e0                          ## L:1488 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v01, $v01, $v18.e0                           ## L:1489 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v04, 0, 448, $zero                            ## L:1490 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v02, 0, 464, $zero                            ## L:1491 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v04, $v17.e1                          ## L:1492 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v02, $v02, $v18.e1                           ## L:1493 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v04, 0, 480, $zero                            ## L:1494 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v03, 0, 496, $zero                            ## L:1495 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v04, $v17.e2                          ## L:1496 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v03, $v03, $v18.e2                           ## L:1497 |  ***25 | litBlue:sint += shadeHigh.z;
IterateAlpha:
  lqv $v09, 0, 544, $zero                            ## L:1518 |      ^ | vec16<$v09> low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:1519 |   ***5 | litAlpha = load(ZERO, 0x230);
  vaddc $v29, $v09, $v17.e4                          ## L:1520 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v08, $v08, $v18.e4                           ## L:1521 |   ***9 | litAlpha:sint += shadeHigh.X;
TakeIterated:
  vge $v01, $v05, $v00                               ## L:1531 |      ^ | red = max(litRed, VZERO);
  vge $v02, $v06, $v00                               ## L:1532 |      2 | green = max(litGreen, VZERO);
  vge $v03, $v07, $v00                               ## L:1533 |      3 | blue = max(litBlue, VZERO);
  vge $v04, $v08, $v00                               ## L:1534 |      4 | alpha = max(litAlpha, VZERO);
Whiten:
  lqv $v05, 0, 288, $zero                            ## L:1542 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vor $v01, $v01, $v05.e2                            ## L:1543 |   ***5 | red |= alphaMode.z;
  vor $v02, $v02, $v05.e2                            ## L:1544 |      6 | green |= alphaMode.z;
  vor $v03, $v03, $v05.e2                            ## L:1545 |      7 | blue |= alphaMode.z;
  vor $v04, $v04, $v05.e3                            ## L:1546 |      8 | alpha |= alphaMode.w;
Modulate:
  vmudl $v01, $v01, $v05                             ## L:1555 |      ^ | asm_op("vmudl", red, red, litRed);
  vmudl $v02, $v02, $v06                             ## L:1556 |      2 | asm_op("vmudl", green, green, litGreen);
  vmudl $v03, $v03, $v07                             ## L:1557 |      3 | asm_op("vmudl", blue, blue, litBlue);
  vmudl $v04, $v04, $v08                             ## L:1558 |      4 | asm_op("vmudl", alpha, alpha, litAlpha);
IterateDepth:
  lqv $v06, 0, 512, $zero                            ## L:1565 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v07, 0, 528, $zero                            ## L:1566 |   ***5 | vec16 high = load(ZERO, 0x210);
  vaddc $v29, $v06, $v17.e3                          ## L:1567 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v07, $v18.e3                           ## L:1568 |   ***9 | VTEMP:sint = high + shadeHigh.w;
  vsar $v05, COP2_ACC_LO                             ## L:1569 |     10 | depth = get_acc_low();
DepthFromW:
  lqv $v07, 0, 0, $zero                              ## L:1577 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 32, $zero                             ## L:1578 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -576, $zero                           ## L:1579 |    **5 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v05, $v07.e7                          ## L:1581 |      ^ | asm_op("vmudl", VTEMP, depth, numbers.W);
  vmadn $v06, $v08, $v08                             ## L:1582 |      6 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v08, $v09.e5                          ## L:1583 |    **9 | asm_op("vmadn", depth, ones, zone.Y);
IterateFog:
  lqv $v07, 0, 576, $zero                            ## L:1590 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:1591 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v29, $v07, $v17.e5                          ## L:1592 |      ^ | VTEMP = low + shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:1593 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v06, COP2_ACC_LO                             ## L:1594 |     10 | level = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1595 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1596 |     11 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 256, $zero                            ## L:1597 |   **14 | vec16 fogMode = load(ZERO, 0x100);
  vmudl $v29, $v06, $v09.e7                          ## L:1599 |      ^ | asm_op("vmudl", VTEMP, level, numbers.W);
  vmadn $v06, $v10, $v11.e7                          ## L:1600 |  ***18 | asm_op("vmadn", level, ones, fogMode.W);
ApplyFog:
  lqv $v07, 0, 0, $zero                              ## L:1608 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 256, $zero                            ## L:1609 |      2 | vec16 fogMode = load(ZERO, 0x100);
  lqv $v13, 0, 240, $zero                            ## L:1612 |      3 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v14, 0, -576, $zero                           ## L:1613 |      4 | vec16 zone = load(ZERO, -576);
  vor $v09, $v00, $v14.e0                            ## L:1614 |   ***8 | entry = zone.x;
  vlt $v29, $v06, $v13.e6                            ## L:1615 |      9 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v09, $v09, $v14.e1                           ## L:1615 |   **12 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v06, $v07.e5                            ## L:1616 |     13 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v09, $v09, $v14.e2                           ## L:1616 |   **16 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v06, $v08.e6                            ## L:1617 |     17 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v09, $v09, $v14.e3                           ## L:1617 |   **20 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v06, $v07.e7                            ## L:1618 |     21 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v09, $v09, $v14.e4                           ## L:1618 |   **24 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v06, $v06, $v08.e4                          ## L:1620 |     25 | level *= fogMode.X;
  vand $v06, $v06, $v08.e5                           ## L:1621 |  ***29 | level &= fogMode.Y;
  vand $v10, $v09, $v07.e3                           ## L:1622 |     30 | delta = entry & numbers.w;
  lqv $v13, 0, 32, $zero                             ## L:1623 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v13, $v13                             ## L:1625 |  ***34 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v09, $v07.e1                          ## L:1626 |     35 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v11, $v10, $v06                             ## L:1627 |     36 | asm_op("vmadl", amount, delta, level);
  vmudn $v12, $v11, $v08.e3                          ## L:1628 |  ***40 | kept = amount * fogMode.w;
  vmudm $v29, $v11, $v08.e0                          ## L:1631 |     41 | asm_op("vmudm", VTEMP, amount, fogMode.x);
  vmadm $v01, $v01, $v12                             ## L:1632 |   **44 | asm_op("vmadm", red, red, kept);
  vmudm $v29, $v11, $v08.e1                          ## L:1633 |     45 | asm_op("vmudm", VTEMP, amount, fogMode.y);
  vmadm $v02, $v02, $v12                             ## L:1634 |     46 | asm_op("vmadm", green, green, kept);
  vmudm $v29, $v11, $v08.e2                          ## L:1635 |     47 | asm_op("vmudm", VTEMP, amount, fogMode.z);
  vmadm $v03, $v03, $v12                             ## L:1636 |     48 | asm_op("vmadm", blue, blue, kept);
StepShading:
  lqv $v06, 0, 240, $zero                            ## L:1643 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v07, 0, 608, $zero                            ## L:1644 |      2 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v08, 0, 624, $zero                            ## L:1645 |    **5 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v19, $v19, $v06.e6                          ## L:1646 |      ^ | column += mode.Z;
  vaddc $v17, $v17, $v07.v                           ## L:1647 |      6 | shadeLow += stepLow;
  vadd $v29, $v18, $v08.v                            ## L:1648 |    **9 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:1649 |     10 | shadeHigh = get_acc_low();
TestDepth:
  ldv $v07, 0, 248, $s2                              ## L:1658 |      ^ | oldDepth.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:1659 |      2 | oldDepth.XYZW = load(lowerRow, 248).xyzw;
  lqv $v09, 0, 240, $zero                            ## L:1660 |      3 | vec16 mode = load(ZERO, 0x0F0);
  vxor $v10, $v05, $v09.e0                           ## L:1662 |   ***7 | newer = depth ^ mode.x;
  vxor $v11, $v07, $v09.e0                           ## L:1663 |      8 | older = oldDepth ^ mode.x;
  vsub $v11, $v11, $v10.v                            ## L:1664 |  ***12 | older:sint -= newer;
  vge $v29, $v11, $v09.e1                            ## L:1665 |  ***16 | limit = older >= mode.y ? width : mode.W;
  vmrg $v06, $v20, $v09.e7                           ## L:1665 |     17 | limit = older >= mode.y ? width : mode.W;
  ldv $v08, 0, -8, $s2                               ## L:1666 |      ^ | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v08, 8, -8, $s3                               ## L:1667 |     18 | oldColor.XYZW = load(lowerRow, -8).xyzw;
TestAlpha:
  lqv $v09, 0, 32, $zero                             ## L:1677 |      ^ | vec16 ones = load(ZERO, 0x020);
  vlt $v29, $v19, $v06                               ## L:1679 |      ^ | passed = column < limit ? ones : VZERO;
  vmrg $v10, $v09, $v00                              ## L:1679 |   ***5 | passed = column < limit ? ones : VZERO;
  vadd $v22, $v22, $v10.v                            ## L:1680 |   ***9 | depthPassed:sint += passed;
  lqv $v12, 0, 288, $zero                            ## L:1681 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  lqv $v13, 0, 0, $zero                              ## L:1682 |     10 | vec16 numbers = load(ZERO, 0x000);
  lqv $v14, 0, 240, $zero                            ## L:1683 |   **13 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v11, $v04, $v12.e0                           ## L:1684 |      ^ | offset:sint = alpha - alphaMode.x;
  vand $v11, $v11, $v13.e3                           ## L:1685 |  ***17 | offset &= numbers.w;
  vlt $v29, $v11, $v12.e1                            ## L:1686 |  ***21 | limit = offset < alphaMode.y ? limit : mode.W;
  vmrg $v06, $v06, $v14.e7                           ## L:1686 |     22 | limit = offset < alphaMode.y ? limit : mode.W;
BlendStored:
  lqv $v13, 0, 272, $zero                            ## L:1718 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v14, 0, 32, $zero                             ## L:1719 |      2 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v14, $v13.e0                          ## L:1720 |   ***6 | VTEMP = ones:sint * blend.x;
  vmadh $v09, $v04, $v13.e1                          ## L:1721 |      7 | newWeight = alpha:sint +* blend.y;
  vmudh $v29, $v14, $v13.e4                          ## L:1722 |      8 | VTEMP = ones:sint * blend.X;
  vmadh $v04, $v04, $v13.e5                          ## L:1723 |      9 | alpha = alpha:sint +* blend.Y;
  lqv $v15, 0, 0, $zero                              ## L:1725 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vxor $v12, $v28, $v15.e3                           ## L:1726 |  ***13 | undither6 = dither ^ numbers.w;
  vmudl $v11, $v12, $v13.e3                          ## L:1728 |  ***17 | asm_op("vmudl", undither5, undither6, blend.w);
  vmudl $v12, $v12, $v13.e7                          ## L:1729 |     18 | asm_op("vmudl", undither6, undither6, blend.W);
  lqv $v13, 0, 16, $zero                             ## L:1732 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:1733 |  ***22 | vec16 numbers = load(ZERO, 0x000);
  vand $v10, $v08, $v13.e2                           ## L:1734 |      ^ | stored = oldColor & more.z;
  vmudl $v10, $v10, $v14.e1                          ## L:1736 |  ***26 | asm_op("vmudl", stored, stored, numbers.y);
  vor $v10, $v10, $v11.v                             ## L:1737 |  ***30 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1693 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1696 |     31 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1697 |  ***35 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1698 |     36 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1699 |     37 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v01, $v13.e6                          ## L:1700 |     38 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v01, $v14.v                           ## L:1702 |    *40 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1703 |    *42 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1704 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1706 |  ***46 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v01, $v15, $v16.e1                          ## L:1707 |     47 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v01, $v01, $v16.e3                            ## L:1708 |  ***51 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1741 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v10, $v08, $v13.e3                           ## L:1742 |  ***55 | stored = oldColor & more.w;
  vmudl $v10, $v10, $v13.e4                          ## L:1744 |  ***59 | asm_op("vmudl", stored, stored, more.X);
  vor $v10, $v10, $v12.v                             ## L:1745 |  ***63 | stored |= undither6;
  lqv $v13, 0, 272, $zero                            ## L:1693 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1696 |     64 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1697 |  ***68 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1698 |     69 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1699 |     70 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v02, $v13.e6                          ## L:1700 |     71 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v02, $v14.v                           ## L:1702 |    *73 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1703 |    *75 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1704 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1706 |  ***79 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v02, $v15, $v16.e1                          ## L:1707 |     80 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v02, $v02, $v16.e3                            ## L:1708 |  ***84 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1749 |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v10, $v08, $v13.e5                          ## L:1750 |  ***88 | stored = oldColor * more.Y;
  vand $v10, $v10, $v13.e6                           ## L:1751 |  ***92 | stored &= more.Z;
  vor $v10, $v10, $v11.v                             ## L:1752 |  ***96 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1693 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1696 |     97 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1697 | ***101 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1698 |    102 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1699 |    103 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v03, $v13.e6                          ## L:1700 |    104 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v03, $v14.v                           ## L:1702 |   *106 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1703 |   *108 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1704 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1706 | ***112 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v03, $v15, $v16.e1                          ## L:1707 |    113 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v03, $v03, $v16.e3                            ## L:1708 | ***117 | channel = min(channel, numbers.w);
WritePixels:
  lqv $v09, 0, 240, $zero                            ## L:1763 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v10, 0, 0, $zero                              ## L:1764 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vmudm $v11, $v01, $v09.e5                          ## L:1767 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1768 |   ***9 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v09.e2                          ## L:1769 |     10 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v11, $v09.e4                          ## L:1770 |     11 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v11, $v02, $v09.e6                          ## L:1772 |     12 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v10.e1                          ## L:1773 |     13 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v09.e3                          ## L:1774 |     14 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v11, $v09.e4                          ## L:1775 |    *16 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v11, $v03, $v09.e5                          ## L:1777 |     17 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1778 |     18 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v09.e2                          ## L:1779 |     19 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v11, $v09.e4                          ## L:1780 |    *21 | asm_op("vmacu", blue, topBits, mode.X);
  lqv $v13, 0, 32, $zero                             ## L:1781 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v10.e5                          ## L:1782 |     22 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v10.e6                          ## L:1783 |     23 | VTEMP = green +* numbers.Z;
  vmadn $v12, $v03, $v13.v                           ## L:1784 |    *25 | color = blue +* ones;
  vlt $v29, $v19, $v06                               ## L:1787 |     26 | depth = column < limit ? depth : oldDepth;
  vmrg $v05, $v05, $v07                              ## L:1787 |     27 | depth = column < limit ? depth : oldDepth;
  vmrg $v14, $v13, $v00                              ## L:1788 |     28 | passed = select(ones, VZERO);
  vmrg $v12, $v12, $v08                              ## L:1789 |     29 | color = select(color, oldColor);
  vadd $v21, $v21, $v14.v                            ## L:1790 |   **32 | written:sint += passed;
  sdv $v05, 0, 248, $s2                              ## L:1791 |      ^ | store(depth.xyzw, upperRow, 248);
  sdv $v05, 8, 248, $s3                              ## L:1792 |     33 | store(depth.XYZW, lowerRow, 248);
  sdv $v12, 0, -8, $s2                               ## L:1793 |     34 | store(color.xyzw, upperRow, -8);
  sdv $v12, 8, -8, $s3                               ## L:1794 |     35 | store(color.XYZW, lowerRow, -8);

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