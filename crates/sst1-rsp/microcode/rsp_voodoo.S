## rspasm stamp: source=9e3b1306 assembly=3e944ef3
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
  vxor $v00, $v00, $v00 # inline-ASM                 ## L:229  |      ^ | asm("vxor $v00, $v00, $v00");
  ctc2 $zero, $vco # inline-ASM                      ## L:231  |      ^ | asm("ctc2 $zero, $vco");
  lw $k0, 128($zero)                                 ## L:232  |      1 | packet = load(ZERO, 0x080);
  lw $fp, 132($zero)                                 ## L:233  |      2 | mailbox = load(ZERO, 0x084);
  or $k1, $zero, $k0                                 ## L:234  |     *4 | head = packet;
NextPacket:
  ## fence # inline-ASM                              ## L:185  |      ^ | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:242  |      1 | if(packet != head) goto Fetch;
  nop                                                ## L:242  |     *3 | if(packet != head) goto Fetch;
  AskForMore:
  mfc0 $t3, COP0_SP_STATUS # inline-ASM              ## L:246  |      0 | asm("mfc0 %0, COP0_SP_STATUS", status);
  addiu $t0, $zero, 136                              ## L:247  |      4 | near = 0x088;
  addiu $t2, $zero, 7                                ## L:248  |      5 | length = 7;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:205  |      6 | set_dma_addr_rsp(near);
  mtc0 $fp, COP0_DMA_RAMADDR                         ## L:206  |      7 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:207  |   **10 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:198  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:199  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:200  |      0 | asm("nop");
  lw $k1, 136($zero)                                 ## L:252  |     11 | head = load(ZERO, 0x088);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:254  |   **14 | if(packet != head) goto Fetch;
  nop                                                ## L:254  |    *16 | if(packet != head) goto Fetch;
  andi $t3, $t3, 128                                 ## L:255  |     17 | status &= 0x80;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $t3, $zero, Stop                               ## L:257  |     18 | if(status != 0) goto Stop;
  nop                                                ## L:257  |    *20 | if(status != 0) goto Stop;
  addiu $t2, $zero, 48                               ## L:259  |     21 | length = 48;
  Pause:
  addiu $t2, $t2, 65535                              ## L:261  |     22 | length -= 1;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $t2, $zero, Pause                              ## L:263  |     23 | if(length != 0) goto Pause;
  nop                                                ## L:263  |    *25 | if(length != 0) goto Pause;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  j AskForMore                                       ## L:265  |     26 | goto AskForMore;
  nop                                                ## L:265  |    *28 | goto AskForMore;
  Fetch:
  addiu $t0, $zero, 144                              ## L:268  |     29 | near = 0x090;
  addiu $t2, $zero, 15                               ## L:269  |     30 | length = 15;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:205  |     31 | set_dma_addr_rsp(near);
  mtc0 $k0, COP0_DMA_RAMADDR                         ## L:206  |     32 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:207  |   **35 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:198  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:199  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:200  |      0 | asm("nop");
  lw $t1, 144($zero)                                 ## L:273  |     36 | far = load(ZERO, 0x090);
  lhu $t0, 148($zero)                                ## L:274  |     37 | near:u16 = load(ZERO, 0x094);
  lhu $t2, 150($zero)                                ## L:275  |     38 | length:u16 = load(ZERO, 0x096);
  sw $k0, 160($zero)                                 ## L:276  |   **41 | store(packet, ZERO, 0x0A0);
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:205  |     42 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:206  |     43 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:207  |   **46 | set_dma_read(length);
  addiu $t2, $zero, 7                                ## L:278  |     47 | length = 7;
  addiu $t4, $zero, 160                              ## L:220  |     48 | u32 near = 0x0A0;
  addiu $t5, $fp, 16                                 ## L:221  |     49 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:212  |     50 | set_dma_addr_rsp(near);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:213  |     51 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:214  |   **54 | set_dma_write(length);
  lhu $t4, 156($zero)                                ## L:281  |     55 | entry:u16 = load(ZERO, 0x09C);
  lw $k0, 152($zero)                                 ## L:282  |     56 | packet = load(ZERO, 0x098);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:198  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:199  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:200  |      0 | asm("nop");
  j $t4                                              ## L:285  |    *58 | goto entry;
  nop                                                ## L:285  |    *60 | goto entry;
Stop:
  addiu $t0, $zero, 79                               ## L:292  |      ^ | u32 length = 79;
  addiu $t1, $zero, 160                              ## L:220  |      2 | u32 near = 0x0A0;
  addiu $t2, $fp, 16                                 ## L:221  |      3 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:212  |      4 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:213  |      5 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:214  |    **8 | set_dma_write(length);
  addiu $t1, $zero, 384                              ## L:294  |      9 | u32 near = 0x180;
  addiu $t2, $fp, 96                                 ## L:295  |     10 | u32 far = mailbox + 96;
  addiu $t0, $zero, 31                               ## L:296  |     11 | length = 31;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:212  |     12 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:213  |     13 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:214  |   **16 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:198  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:199  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:200  |      0 | asm("nop");
  break # inline-ASM                                 ## L:300  |      0 | asm("break");
FillRows:
  addiu $t0, $zero, 3584                             ## L:308  |      ^ | u32 rows = 0xE00;
  ldv $v01, 0, 0, $t0                                ## L:310  |      2 | asm_op("ldv", pattern, 0, 0, rows);
  ldv $v01, 8, 0, $t0                                ## L:311  |      3 | asm_op("ldv", pattern, 8, 0, rows);
  lw $t1, 8($t0)                                     ## L:312  |      4 | u32 far = load(rows, 8);
  lhu $t2, 12($t0)                                   ## L:313  |      5 | u16 length = load(rows, 12);
  lhu $t3, 14($t0)                                   ## L:314  |      6 | u16 spacing = load(rows, 14);
  lhu $t4, 158($zero)                                ## L:315  |      7 | u16 count = load(ZERO, 0x09E);
  addiu $t5, $zero, 2016                             ## L:316  |      8 | u32 near = 0x7E0;
  addu $t6, $t5, $t2                                 ## L:317  |      9 | u32 end = near + length;
  Paint:
  sqv $v01, 0, 0, $t5                                ## L:320  |     10 | store(pattern, near, 0);
  sqv $v01, 0, 16, $t5                               ## L:321  |     11 | store(pattern, near, 16);
  addiu $t5, $t5, 32                                 ## L:322  |     12 | near += 32;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:324  |     13 | if(near < end) goto Paint;
  bne $at, $zero, Paint                              ## L:324  |     14 | if(near < end) goto Paint;
  nop                                                ## L:324  |    *16 | if(near < end) goto Paint;
  addiu $t5, $zero, 2016                             ## L:326  |     17 | near = 0x7E0;
  NextRow:
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:212  |     18 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:213  |     19 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:214  |   **22 | set_dma_write(length);
  addu $t1, $t1, $t3                                 ## L:330  |     23 | far += spacing;
  addiu $t4, $t4, 65535                              ## L:331  |     24 | count -= 1;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $t4, $zero, NextRow                            ## L:333  |     25 | if(count != 0) goto NextRow;
  nop                                                ## L:333  |    *27 | if(count != 0) goto NextRow;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:335  |     28 | goto NextPacket;
  nop                                                ## L:335  |    *30 | goto NextPacket;
AwaitDma:
  ## fence # inline-ASM                              ## L:185  |      ^ | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      ^ | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      ^ | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      ^ | asm("nop");
  jr $ra                                             ## L:193  |      1 | }
  nop                                                ## L:193  |     *3 | }
Linked:
  break # inline-ASM                                 ## L:348  |      ^ | asm("break");
DecodeLevel:
  addiu $t0, $zero, 3584                             ## L:381  |      ^ | u32 payload = 0xE00;
  lqv $v01, 0, 0, $t0                                ## L:382  |      2 | vec16 fields = load(payload, 0);
  lqv $v02, 0, 16, $t0                               ## L:383  |      3 | vec16 widen = load(payload, 16);
  lqv $v03, 0, 64, $zero                             ## L:384  |      4 | vec16 evens = load(ZERO, 0x040);
  lw $a0, 32($t0)                                    ## L:385  |      5 | u32<$a0> firstRow = load(payload, 32);
  lw $a1, 36($t0)                                    ## L:386  |      6 | u32<$a1> target = load(payload, 36);
  lhu $a2, 40($t0)                                   ## L:387  |      7 | u16<$a2> sourceRow = load(payload, 40);
  lhu $a3, 42($t0)                                   ## L:388  |      8 | u16<$a3> targetRow = load(payload, 42);
  lhu $v0, 44($t0)                                   ## L:389  |      9 | u16<$v0> sourceLength = load(payload, 44);
  lhu $v1, 46($t0)                                   ## L:390  |     10 | u16<$v1> toGuard = load(payload, 46);
  lhu $t1, 158($zero)                                ## L:391  |     11 | u16 rows = load(ZERO, 0x09E);
  sll $t2, $v0, 2                                    ## L:392  |     12 | u32 targetLength = sourceLength << 2;
  ori $t2, $t2, 3                                    ## L:393  |     13 | targetLength |= 3;
  or $t3, $zero, $a0                                 ## L:394  |     14 | u32 source = firstRow;
  addiu $t4, $zero, 2016                             ## L:395  |     15 | u32 ending = 0x7E0;
  or $t5, $zero, $t1                                 ## L:396  |     16 | u32 rowsLeft = rows;
  NextTexelRow:
  addiu $t6, $zero, 3040                             ## L:400  |     17 | stored = 0xBE0;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t6, COP0_DMA_SPADDR                          ## L:205  |     18 | set_dma_addr_rsp(near);
  mtc0 $t3, COP0_DMA_RAMADDR                         ## L:206  |     19 | set_dma_addr_rdram(far);
  mtc0 $v0, COP0_DMA_READ                            ## L:207  |   **22 | set_dma_read(length);
  addu $t7, $t6, $v0                                 ## L:403  |     23 | end = stored + sourceLength;
  or $t8, $zero, $t4                                 ## L:404  |     24 | even = ending;
  xori $sp, $t4, 3584                                ## L:405  |     25 | evenNext = ending ^ 0xE00;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:198  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:199  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:200  |      0 | asm("nop");
  EightTexels:
  lqv $v04, 0, 0, $t6                                ## L:410  |     26 | vec16 texels = load(stored, 0);
  addiu $t6, $t6, 16                                 ## L:412  |     27 | stored += 16;
  addiu $t9, $t8, 8                                  ## L:413  |     28 | odd = even + 8;
  addiu $s0, $sp, 8                                  ## L:414  |    *30 | oddNext = evenNext + 8;
  vmudn $v05, $v04, $v01.e0                          ## L:416  |      ^ | asm_op("vmudn", red, texels, fields.x);
  vmudn $v07, $v04, $v01.e2                          ## L:417  |     31 | asm_op("vmudn", blue, texels, fields.z);
  vmudn $v06, $v04, $v01.e1                          ## L:418  |     32 | asm_op("vmudn", green, texels, fields.y);
  vmudn $v08, $v04, $v01.e3                          ## L:419  |     33 | asm_op("vmudn", alpha, texels, fields.w);
  vand $v05, $v05, $v01.e4                           ## L:420  |     34 | asm_op("vand", red, red, fields.X);
  vand $v07, $v07, $v01.e6                           ## L:421  |     35 | asm_op("vand", blue, blue, fields.Z);
  vand $v06, $v06, $v01.e5                           ## L:422  |     36 | asm_op("vand", green, green, fields.Y);
  vand $v08, $v08, $v01.e7                           ## L:423  |     37 | asm_op("vand", alpha, alpha, fields.W);
  vmudl $v05, $v05, $v02.e0                          ## L:424  |     38 | asm_op("vmudl", red, red, widen.x);
  vmudl $v07, $v07, $v02.e2                          ## L:425  |     39 | asm_op("vmudl", blue, blue, widen.z);
  vor $v08, $v08, $v02.e4                            ## L:426  |    *41 | asm_op("vor", alpha, alpha, widen.X);
  vmudl $v29, $v06, $v02.e1                          ## L:427  |     42 | asm_op("vmudl", VTEMP, green, widen.y);
  vmadn $v05, $v05, $v02.e5                          ## L:428  |     43 | asm_op("vmadn", red, red, widen.Y);
  vmudl $v29, $v08, $v02.e3                          ## L:429  |    *45 | asm_op("vmudl", VTEMP, alpha, widen.w);
  vmadn $v07, $v07, $v02.e5                          ## L:430  |     46 | asm_op("vmadn", blue, blue, widen.Y);
  vlt $v29, $v00, $v03                               ## L:431  |     47 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v06, $v05, $v07.q0                           ## L:432  |   **50 | asm_op("vmrg", green, red, blue.xxzzXXZZ);
  vge $v29, $v00, $v03                               ## L:433  |     51 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v08, $v07, $v05.q1                           ## L:434  |   **54 | asm_op("vmrg", alpha, blue, red.yywwYYWW);
  slv $v06, 0, 4, $t8                                ## L:368  |      ^ | asm_op("slv", texels, 0, 4, ending);
  slv $v06, 4, 20, $t8                               ## L:369  |     55 | asm_op("slv", texels, 4, 20, ending);
  slv $v06, 8, 36, $t8                               ## L:370  |     56 | asm_op("slv", texels, 8, 36, ending);
  slv $v06, 12, 52, $t8                              ## L:371  |     57 | asm_op("slv", texels, 12, 52, ending);
  slv $v06, 0, 0, $sp                                ## L:372  |     58 | asm_op("slv", texels, 0, 0, beginning);
  slv $v06, 4, 16, $sp                               ## L:373  |     59 | asm_op("slv", texels, 4, 16, beginning);
  slv $v06, 8, 32, $sp                               ## L:374  |     60 | asm_op("slv", texels, 8, 32, beginning);
  slv $v06, 12, 48, $sp                              ## L:375  |     61 | asm_op("slv", texels, 12, 48, beginning);
  slv $v08, 0, 4, $t9                                ## L:368  |     62 | asm_op("slv", texels, 0, 4, ending);
  slv $v08, 4, 20, $t9                               ## L:369  |     63 | asm_op("slv", texels, 4, 20, ending);
  slv $v08, 8, 36, $t9                               ## L:370  |     64 | asm_op("slv", texels, 8, 36, ending);
  slv $v08, 12, 52, $t9                              ## L:371  |     65 | asm_op("slv", texels, 12, 52, ending);
  slv $v08, 0, 0, $s0                                ## L:372  |     66 | asm_op("slv", texels, 0, 0, beginning);
  slv $v08, 4, 16, $s0                               ## L:373  |     67 | asm_op("slv", texels, 4, 16, beginning);
  slv $v08, 8, 32, $s0                               ## L:374  |     68 | asm_op("slv", texels, 8, 32, beginning);
  slv $v08, 12, 48, $s0                              ## L:375  |     69 | asm_op("slv", texels, 12, 48, beginning);
  addiu $t8, $t8, 64                                 ## L:438  |     70 | even += 64;
  addiu $sp, $sp, 64                                 ## L:439  |     71 | evenNext += 64;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t6, $t7                                 ## L:441  |     72 | if(stored < end) goto EightTexels;
  bne $at, $zero, EightTexels                        ## L:441  |     73 | if(stored < end) goto EightTexels;
  nop                                                ## L:441  |    *75 | if(stored < end) goto EightTexels;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  beq $t5, $t1, RowDone                              ## L:444  |     76 | if(rowsLeft == rows) goto RowDone;
  nop                                                ## L:444  |    *78 | if(rowsLeft == rows) goto RowDone;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:212  |     79 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:213  |     80 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:214  |   **83 | set_dma_write(length);
  addu $t8, $a1, $v1                                 ## L:448  |     84 | even = target + toGuard;
  addiu $t9, $zero, 7                                ## L:449  |     85 | odd = 7;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:190  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:191  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:192  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:212  |     86 | set_dma_addr_rsp(near);
  mtc0 $t8, COP0_DMA_RAMADDR                         ## L:213  |     87 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_WRITE                           ## L:214  |   **90 | set_dma_write(length);
  addu $a1, $a1, $a3                                 ## L:452  |     91 | target += targetRow;
  RowDone:
  xori $t4, $t4, 3584                                ## L:455  |     92 | ending ^= 0xE00;
  addu $t3, $t3, $a2                                 ## L:456  |     93 | source += sourceRow;
  addiu $t5, $t5, 65535                              ## L:457  |     94 | rowsLeft -= 1;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $t5, $zero, MoreRows                           ## L:459  |     95 | if(rowsLeft != 0) goto MoreRows;
  nop                                                ## L:459  |    *97 | if(rowsLeft != 0) goto MoreRows;
  or $t3, $zero, $a0                                 ## L:461  |     98 | source = firstRow;
  MoreRows:
  addiu $t8, $t5, 1                                  ## L:463  |     99 | even = rowsLeft + 1;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $t8, $zero, NextTexelRow                       ## L:465  |    100 | if(even != 0) goto NextTexelRow;
  nop                                                ## L:465  |   *102 | if(even != 0) goto NextTexelRow;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:467  |    103 | goto NextPacket;
  nop                                                ## L:467  |   *105 | goto NextPacket;
LoadPlanes:
  addiu $t0, $zero, 3536                             ## L:501  |      ^ | u32 plane = 0xDD0;
  ldv $v01, 0, 0, $t0                                ## L:502  |      2 | asm_op("ldv", startLow, 0, 0, plane);
  ldv $v02, 0, 8, $t0                                ## L:503  |      3 | asm_op("ldv", startHigh, 0, 8, plane);
  ldv $v03, 0, 16, $t0                               ## L:504  |      4 | asm_op("ldv", dxLow, 0, 16, plane);
  ldv $v04, 0, 24, $t0                               ## L:505  |      5 | asm_op("ldv", dxHigh, 0, 24, plane);
  ldv $v05, 0, 32, $t0                               ## L:506  |      6 | asm_op("ldv", dyLow, 0, 32, plane);
  ldv $v06, 0, 40, $t0                               ## L:507  |      7 | asm_op("ldv", dyHigh, 0, 40, plane);
LoadMorePlanes:
  addiu $t0, $zero, 3472                             ## L:514  |      ^ | u32 plane = 0xD90;
  ldv $v01, 8, 0, $t0                                ## L:515  |      2 | asm_op("ldv", startLow, 8, 0, plane);
  ldv $v02, 8, 8, $t0                                ## L:516  |      3 | asm_op("ldv", startHigh, 8, 8, plane);
  ldv $v03, 8, 16, $t0                               ## L:517  |      4 | asm_op("ldv", dxLow, 8, 16, plane);
  ldv $v04, 8, 24, $t0                               ## L:518  |      5 | asm_op("ldv", dxHigh, 8, 24, plane);
  ldv $v05, 8, 32, $t0                               ## L:519  |      6 | asm_op("ldv", dyLow, 8, 32, plane);
  ldv $v06, 8, 40, $t0                               ## L:520  |      7 | asm_op("ldv", dyHigh, 8, 40, plane);
PrepareShading:
  lqv $v07, 0, 16, $zero                             ## L:527  |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v03, $v07.e0                          ## L:528  |   ***5 | asm_op("vmudn", VTEMP, dxLow, more.x);
  vmadh $v29, $v04, $v07.e0                          ## L:529  |      6 | asm_op("vmadh", VTEMP, dxHigh, more.x);
  vsar $v03, COP2_ACC_LO                             ## L:530  |      7 | dxLow = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:531  |  ***11 | dxHigh = get_acc_mid();
  sqv $v03, 0, 608, $zero                            ## L:532  |      ^ | store(dxLow, ZERO, 0x260);
  sqv $v04, 0, 624, $zero                            ## L:533  |  ***15 | store(dxHigh, ZERO, 0x270);
  addiu $t0, $zero, 3536                             ## L:535  |     16 | u32 plane = 0xDD0;
  addiu $t1, $zero, 416                              ## L:536  |     17 | u32 ramp = 0x1A0;
  lqv $v07, 0, 96, $zero                             ## L:476  |     18 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:477  |     19 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:479  |     20 | asm_op("lsv", acrossLow, 0, 16, plane);
  lsv $v10, 0, 24, $t0                               ## L:480  |     21 | asm_op("lsv", acrossHigh, 0, 24, plane);
  lsv $v11, 0, 32, $t0                               ## L:481  |     22 | asm_op("lsv", downLow, 0, 32, plane);
  lsv $v12, 0, 40, $t0                               ## L:482  |    *24 | asm_op("lsv", downHigh, 0, 40, plane);
  vmudm $v29, $v07, $v09.e0                          ## L:483  |      ^ | asm_op("vmudm", VTEMP, laneX, acrossLow.x);
  vmadh $v29, $v07, $v10.e0                          ## L:484  |     25 | asm_op("vmadh", VTEMP, laneX, acrossHigh.x);
  vmadm $v29, $v08, $v11.e0                          ## L:485  |     26 | asm_op("vmadm", VTEMP, laneY, downLow.x);
  vmadh $v29, $v08, $v12.e0                          ## L:486  |    *28 | asm_op("vmadh", VTEMP, laneY, downHigh.x);
  vsar $v13, COP2_ACC_LO                             ## L:487  |     29 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:488  |  ***33 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:489  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:490  |  ***37 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:491  |     38 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:492  |     39 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:476  |     40 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:477  |     41 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:479  |     42 | asm_op("lsv", acrossLow, 0, 16, plane);
  lsv $v10, 0, 24, $t0                               ## L:480  |     43 | asm_op("lsv", acrossHigh, 0, 24, plane);
  lsv $v11, 0, 32, $t0                               ## L:481  |     44 | asm_op("lsv", downLow, 0, 32, plane);
  lsv $v12, 0, 40, $t0                               ## L:482  |    *46 | asm_op("lsv", downHigh, 0, 40, plane);
  vmudm $v29, $v07, $v09.e0                          ## L:483  |      ^ | asm_op("vmudm", VTEMP, laneX, acrossLow.x);
  vmadh $v29, $v07, $v10.e0                          ## L:484  |     47 | asm_op("vmadh", VTEMP, laneX, acrossHigh.x);
  vmadm $v29, $v08, $v11.e0                          ## L:485  |     48 | asm_op("vmadm", VTEMP, laneY, downLow.x);
  vmadh $v29, $v08, $v12.e0                          ## L:486  |    *50 | asm_op("vmadh", VTEMP, laneY, downHigh.x);
  vsar $v13, COP2_ACC_LO                             ## L:487  |     51 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:488  |  ***55 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:489  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:490  |  ***59 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:491  |     60 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:492  |     61 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:476  |     62 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:477  |     63 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:479  |     64 | asm_op("lsv", acrossLow, 0, 16, plane);
  lsv $v10, 0, 24, $t0                               ## L:480  |     65 | asm_op("lsv", acrossHigh, 0, 24, plane);
  lsv $v11, 0, 32, $t0                               ## L:481  |     66 | asm_op("lsv", downLow, 0, 32, plane);
  lsv $v12, 0, 40, $t0                               ## L:482  |    *68 | asm_op("lsv", downHigh, 0, 40, plane);
  vmudm $v29, $v07, $v09.e0                          ## L:483  |      ^ | asm_op("vmudm", VTEMP, laneX, acrossLow.x);
  vmadh $v29, $v07, $v10.e0                          ## L:484  |     69 | asm_op("vmadh", VTEMP, laneX, acrossHigh.x);
  vmadm $v29, $v08, $v11.e0                          ## L:485  |     70 | asm_op("vmadm", VTEMP, laneY, downLow.x);
  vmadh $v29, $v08, $v12.e0                          ## L:486  |    *72 | asm_op("vmadh", VTEMP, laneY, downHigh.x);
  vsar $v13, COP2_ACC_LO                             ## L:487  |     73 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:488  |  ***77 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:489  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:490  |  ***81 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:491  |     82 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:492  |     83 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:476  |     84 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:477  |     85 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:479  |     86 | asm_op("lsv", acrossLow, 0, 16, plane);
  lsv $v10, 0, 24, $t0                               ## L:480  |     87 | asm_op("lsv", acrossHigh, 0, 24, plane);
  lsv $v11, 0, 32, $t0                               ## L:481  |     88 | asm_op("lsv", downLow, 0, 32, plane);
  lsv $v12, 0, 40, $t0                               ## L:482  |    *90 | asm_op("lsv", downHigh, 0, 40, plane);
  vmudm $v29, $v07, $v09.e0                          ## L:483  |      ^ | asm_op("vmudm", VTEMP, laneX, acrossLow.x);
  vmadh $v29, $v07, $v10.e0                          ## L:484  |     91 | asm_op("vmadh", VTEMP, laneX, acrossHigh.x);
  vmadm $v29, $v08, $v11.e0                          ## L:485  |     92 | asm_op("vmadm", VTEMP, laneY, downLow.x);
  vmadh $v29, $v08, $v12.e0                          ## L:486  |    *94 | asm_op("vmadh", VTEMP, laneY, downHigh.x);
  vsar $v13, COP2_ACC_LO                             ## L:487  |     95 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:488  |  ***99 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:489  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:490  | ***103 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:491  |    104 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:492  |    105 | ramp += 32;
  vxor $v21, $v00, $v00                              ## L:541  |      ^ | asm_op("vxor", written, VZERO, VZERO);
PrepareAlpha:
  addiu $t0, $zero, 3472                             ## L:547  |      ^ | u32 plane = 0xD90;
  addiu $t1, $zero, 544                              ## L:548  |      2 | u32 ramp = 0x220;
  lqv $v01, 0, 96, $zero                             ## L:476  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:477  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:479  |      5 | asm_op("lsv", acrossLow, 0, 16, plane);
  lsv $v04, 0, 24, $t0                               ## L:480  |      6 | asm_op("lsv", acrossHigh, 0, 24, plane);
  lsv $v05, 0, 32, $t0                               ## L:481  |      7 | asm_op("lsv", downLow, 0, 32, plane);
  lsv $v06, 0, 40, $t0                               ## L:482  |     *9 | asm_op("lsv", downHigh, 0, 40, plane);
  vmudm $v29, $v01, $v03.e0                          ## L:483  |      ^ | asm_op("vmudm", VTEMP, laneX, acrossLow.x);
  vmadh $v29, $v01, $v04.e0                          ## L:484  |     10 | asm_op("vmadh", VTEMP, laneX, acrossHigh.x);
  vmadm $v29, $v02, $v05.e0                          ## L:485  |     11 | asm_op("vmadm", VTEMP, laneY, downLow.x);
  vmadh $v29, $v02, $v06.e0                          ## L:486  |    *13 | asm_op("vmadh", VTEMP, laneY, downHigh.x);
  vsar $v07, COP2_ACC_LO                             ## L:487  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:488  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:489  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:490  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:491  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:492  |     24 | ramp += 32;
  vxor $v22, $v00, $v00                              ## L:550  |      ^ | asm_op("vxor", depthPassed, VZERO, VZERO);
PrepareFog:
  addiu $t0, $zero, 3474                             ## L:556  |      ^ | u32 plane = 0xD90 + 2;
  addiu $t1, $zero, 576                              ## L:557  |      2 | u32 ramp = 0x240;
  lqv $v01, 0, 96, $zero                             ## L:476  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:477  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:479  |      5 | asm_op("lsv", acrossLow, 0, 16, plane);
  lsv $v04, 0, 24, $t0                               ## L:480  |      6 | asm_op("lsv", acrossHigh, 0, 24, plane);
  lsv $v05, 0, 32, $t0                               ## L:481  |      7 | asm_op("lsv", downLow, 0, 32, plane);
  lsv $v06, 0, 40, $t0                               ## L:482  |     *9 | asm_op("lsv", downHigh, 0, 40, plane);
  vmudm $v29, $v01, $v03.e0                          ## L:483  |      ^ | asm_op("vmudm", VTEMP, laneX, acrossLow.x);
  vmadh $v29, $v01, $v04.e0                          ## L:484  |     10 | asm_op("vmadh", VTEMP, laneX, acrossHigh.x);
  vmadm $v29, $v02, $v05.e0                          ## L:485  |     11 | asm_op("vmadm", VTEMP, laneY, downLow.x);
  vmadh $v29, $v02, $v06.e0                          ## L:486  |    *13 | asm_op("vmadh", VTEMP, laneY, downHigh.x);
  vsar $v07, COP2_ACC_LO                             ## L:487  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:488  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:489  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:490  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:491  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:492  |     24 | ramp += 32;
PrefetchFirst:
  addiu $s0, $zero, 3572                             ## L:583  |      ^ | strip = 0xE00 - 12;
  addiu $s1, $zero, 2016                             ## L:584  |      2 | pixels = 0x7E0;
  lw $s6, 12($s0)                                    ## L:564  |      3 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:565  |    **6 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:566  |      7 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:567  |      8 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:568  |    *10 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:569  |     11 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:570  |     12 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:571  |     13 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:356  |     14 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *16 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:205  |     17 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:206  |     18 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:207  |   **21 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:574  |     22 | near += 256;
  addu $t4, $s6, $t2                                 ## L:575  |     23 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:356  |     24 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *26 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:205  |     27 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:206  |     28 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:207  |   **31 | set_dma_read(length);
EnterStrip:
  addiu $s0, $s0, 12                                 ## L:604  |      ^ | strip += 12;
  addiu $t0, $s0, 4                                  ## L:606  |      2 | u32 bytes = strip + 4;
  lqv $v10, 0, 240, $zero                            ## L:592  |      3 | vec16 mode = load(ZERO, 0x0F0);
  lpv $v07, 0, 0, $t0                                ## L:593  |      4 | asm_op("lpv", record, 0, 0, bytes);
  lsv $v08, 0, 2, $t0                                ## L:594  |   ***8 | asm_op("lsv", x, 0, 2, bytes);
  vmudl $v09, $v07, $v10.e5                          ## L:595  |      ^ | asm_op("vmudl", y, record, mode.Y);
  xori $s1, $s1, 3584                                ## L:609  |      9 | pixels ^= 0xE00;
  or $v0, $zero, $s6                                 ## L:610  |     10 | address = nextAddress;
  or $v1, $zero, $s7                                 ## L:611  |     11 | shape = nextShape;
  lw $s6, 12($s0)                                    ## L:564  |     12 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:565  |   **15 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:566  |     16 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:567  |     17 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:568  |    *19 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:569  |     20 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:570  |     21 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:571  |     22 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:356  |     23 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *25 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:205  |     26 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:206  |     27 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:207  |   **30 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:574  |     31 | near += 256;
  addu $t4, $s6, $t2                                 ## L:575  |     32 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:356  |     33 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *35 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:205  |     36 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:206  |     37 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:207  |   **40 | set_dma_read(length);
  srl $t0, $v0, 24                                   ## L:614  |     41 | u32 rowBytes = address >> 24;
  lbu $t1, 7($s0)                                    ## L:615  |     42 | u8 phase = load(strip, 7);
  lbu $t2, 10($s0)                                   ## L:616  |     43 | u8 blockBytes = load(strip, 10);
  lbu $t3, 11($s0)                                   ## L:617  |     44 | u8 pair = load(strip, 11);
  andi $t1, $t1, 3                                   ## L:618  |     45 | phase &= 3;
  addu $t1, $t1, $t1                                 ## L:619  |     46 | phase += phase;
  addu $s2, $s1, $t1                                 ## L:620  |     47 | upperRow = pixels + phase;
  addu $s3, $s2, $t0                                 ## L:621  |     48 | lowerRow = upperRow + rowBytes;
  addu $s4, $s2, $t2                                 ## L:622  |     49 | lastBlock = upperRow + blockBytes;
  andi $t3, $t3, 1                                   ## L:623  |     50 | pair &= 1;
  sll $t3, $t3, 5                                    ## L:624  |     51 | pair <<= 5;
  addu $t3, $t3, $t1                                 ## L:625  |     52 | pair += phase;
  ldv $v28, 0, 320, $t3                              ## L:626  |     53 | asm_op("ldv", dither, 0, 0x140, pair);
  ldv $v28, 8, 336, $t3                              ## L:627  |     54 | asm_op("ldv", dither, 8, 0x150, pair);
  lqv $v10, 0, 80, $zero                             ## L:630  |     55 | vec16 laneColumns = load(ZERO, 0x050);
  vaddc $v19, $v10, $v07.h0                          ## L:631  |  ***59 | asm_op("vaddc", column, laneColumns, record.xxxxXXXX);
  vadd $v29, $v00, $v00                              ## L:633  |     60 | asm_op("vadd", VTEMP, VZERO, VZERO);
  vor $v20, $v00, $v07.h1                            ## L:634  |     61 | asm_op("vor", width, VZERO, record.yyyyYYYY);
  lqv $v11, 0, 32, $zero                             ## L:635  |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v11                             ## L:636  |  ***65 | asm_op("vmudn", VTEMP, startLow, ones);
  vmadh $v29, $v02, $v11                             ## L:637  |     66 | asm_op("vmadh", VTEMP, startHigh, ones);
  vmadn $v29, $v03, $v08.e0                          ## L:638  |     67 | asm_op("vmadn", VTEMP, dxLow, x.x);
  vmadh $v29, $v04, $v08.e0                          ## L:639  |     68 | asm_op("vmadh", VTEMP, dxHigh, x.x);
  vmadn $v29, $v05, $v09.e7                          ## L:640  |     69 | asm_op("vmadn", VTEMP, dyLow, y.W);
  vmadh $v29, $v06, $v09.e7                          ## L:641  |     70 | asm_op("vmadh", VTEMP, dyHigh, y.W);
  vsar $v17, COP2_ACC_LO                             ## L:642  |     71 | shadeLow = get_acc_low();
  vsar $v18, COP2_ACC_MD                             ## L:643  |     72 | shadeHigh = get_acc_mid();
LeadIn:
  lqv $v01, 0, 240, $zero                            ## L:650  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  vor $v20, $v00, $v01.e7                            ## L:651  |   ***5 | asm_op("vor", width, VZERO, mode.W);
  addiu $s2, $zero, 2016                             ## L:652  |      ^ | upperRow = 0x7E0;
  addiu $s3, $zero, 2016                             ## L:653  |      6 | lowerRow = 0x7E0;
  addiu $s4, $zero, 2040                             ## L:654  |      7 | lastBlock = 0x7E0 + 24;
BeginBlock:
  addiu $s2, $s2, 8                                  ## L:661  |      ^ | upperRow += 8;
  addiu $s3, $s3, 8                                  ## L:662  |      2 | lowerRow += 8;
IfMoreBlocks:
  ## fence # inline-ASM                              ## L:185  |      ^ | macro fence() { asm("## fence"); }
  bne $s2, $s4, Linked                               ## L:669  |      1 | if(upperRow != lastBlock) goto Linked;
  nop                                                ## L:669  |     *3 | if(upperRow != lastBlock) goto Linked;
WriteColorBack:
  mfc0 $t0, COP0_DMA_FULL # inline-ASM               ## L:355  |      ^ | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t0, $zero, AwaitDma                           ## L:356  |      1 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |     *3 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:212  |      4 | set_dma_addr_rsp(near);
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:213  |      5 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:214  |    **8 | set_dma_write(length);
IfDepthIsMasked:
  lw $t0, 312($zero)                                 ## L:682  |      ^ | u32 writes = load(ZERO, 0x138);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  beq $t0, $zero, Linked                             ## L:684  |    **4 | if(writes == 0) goto Linked;
  nop                                                ## L:684  |     *6 | if(writes == 0) goto Linked;
WriteDepthBack:
  lw $t0, 308($zero)                                 ## L:690  |      ^ | u32 far = load(ZERO, 0x134);
  addiu $t1, $s1, 256                                ## L:691  |      2 | u32 near = pixels + 256;
  addu $t0, $t0, $v0                                 ## L:692  |     *4 | far += address;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:212  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:213  |      9 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:214  |   **12 | set_dma_write(length);
IfLeadIn:
  addiu $t0, $zero, 3572                             ## L:700  |      ^ | u32 first = 0xE00 - 12;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  beq $s0, $t0, Linked                               ## L:702  |      2 | if(strip == first) goto Linked;
  nop                                                ## L:702  |     *4 | if(strip == first) goto Linked;
IfMoreStrips:
  lhu $t0, 158($zero)                                ## L:708  |      ^ | u16 last = load(ZERO, 0x09E);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $s0, $t0, Linked                               ## L:710  |    **4 | if(strip != last) goto Linked;
  nop                                                ## L:710  |     *6 | if(strip != last) goto Linked;
CountAlphaFailures:
  vsub $v01, $v22, $v21                              ## L:727  |      ^ | asm_op("vsub", failed, depthPassed, written);
  addiu $t0, $zero, 208                              ## L:728  |      ^ | u32 total = 0x0D0;
  lqv $v02, 0, 0, $t0                                ## L:715  |      2 | vec16 low = load(total, 0);
  lqv $v03, 0, 16, $t0                               ## L:716  |   ***6 | vec16 high = load(total, 16);
  vaddc $v02, $v02, $v01                             ## L:717  |      ^ | asm_op("vaddc", low, low, count);
  vadd $v03, $v03, $v00                              ## L:718  |  ***10 | asm_op("vadd", high, high, VZERO);
  sqv $v02, 0, 0, $t0                                ## L:719  |      ^ | store(low, total, 0);
  sqv $v03, 0, 16, $t0                               ## L:720  |  ***14 | store(high, total, 16);
EndPacket:
  addiu $t0, $zero, 176                              ## L:735  |      ^ | u32 total = 0x0B0;
  lqv $v01, 0, 0, $t0                                ## L:715  |      2 | vec16 low = load(total, 0);
  lqv $v02, 0, 16, $t0                               ## L:716  |   ***6 | vec16 high = load(total, 16);
  vaddc $v01, $v01, $v21                             ## L:717  |      ^ | asm_op("vaddc", low, low, count);
  vadd $v02, $v02, $v00                              ## L:718  |  ***10 | asm_op("vadd", high, high, VZERO);
  sqv $v01, 0, 0, $t0                                ## L:719  |      ^ | store(low, total, 0);
  sqv $v02, 0, 16, $t0                               ## L:720  |  ***14 | store(high, total, 16);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:738  |     15 | goto NextPacket;
  nop                                                ## L:738  |    *17 | goto NextPacket;
Always:
  j Linked                                           ## L:744  |      ^ | goto Linked;
  nop                                                ## L:744  |     *3 | goto Linked;
BeginOutline:
  addiu $s0, $zero, 3584                             ## L:760  |      ^ | strip = 0xE00;
  lqv $v01, 0, 0, $s0                                ## L:761  |      2 | vec16 part = load(strip, 0);
  sqv $v01, 0, 416, $zero                            ## L:762  |   ***6 | store(part, ZERO, 0x1A0);
  lqv $v01, 0, 16, $s0                               ## L:763  |      7 | part = load(strip, 16);
  sqv $v01, 0, 432, $zero                            ## L:764  |  ***11 | store(part, ZERO, 0x1B0);
  lqv $v01, 0, 32, $s0                               ## L:765  |     12 | part = load(strip, 32);
  sqv $v01, 0, 448, $zero                            ## L:766  |  ***16 | store(part, ZERO, 0x1C0);
  lhu $s4, 158($zero)                                ## L:767  |     17 | lastBlock:u16 = load(ZERO, 0x09E);
  addiu $s4, $s4, 13                                 ## L:768  |   **20 | lastBlock += 13;
  lqv $v02, 0, 16, $zero                             ## L:770  |     21 | vec16 more = load(ZERO, 0x010);
  lqv $v03, 0, 32, $zero                             ## L:771  |     22 | vec16 ones = load(ZERO, 0x020);
  lqv $v04, 0, 96, $zero                             ## L:772  |     23 | vec16 laneX = load(ZERO, 0x060);
  lqv $v05, 0, 112, $zero                            ## L:773  |     24 | vec16 laneY = load(ZERO, 0x070);
  vmudn $v29, $v05, $v02.e0                          ## L:774  |  ***28 | asm_op("vmudn", VTEMP, laneY, more.x);
  vmadn $v19, $v04, $v03                             ## L:775  |     29 | asm_op("vmadn", column, laneX, ones);
  vxor $v20, $v00, $v00                              ## L:776  |     30 | asm_op("vxor", width, VZERO, VZERO);
  vxor $v17, $v00, $v00                              ## L:777  |     31 | asm_op("vxor", shadeLow, VZERO, VZERO);
OutlineStrips:
  addiu $t0, $s0, 4                                  ## L:852  |      ^ | u32 words = strip + 4;
  vadd $v05, $v19, $v19                              ## L:855  |      ^ | asm_op("vadd", row, column, column);
  lqv $v08, 0, 432, $zero                            ## L:783  |      2 | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:784  |      3 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:785  |    **6 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:787  |      ^ | asm_op("vge", inside, row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:788  |  ***10 | asm_op("vlt", inside, inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:789  |     11 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:790  |     12 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:791  |    *14 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:792  |     15 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:793  |     16 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:794  |     17 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:795  |     18 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:796  |     19 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:797  |     20 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:798  |     21 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:799  |     22 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:800  |     23 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:801  |     24 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:802  |     25 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:803  |     26 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:804  |     27 | asm_op("vlt", VTEMP, inside, lower.X);
  vmrg $v13, $v13, $v14                              ## L:805  |   **30 | asm_op("vmrg", above, above, below);
  lqv $v15, 0, 0, $zero                              ## L:806  |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:807  |  ***34 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:808  |     35 | asm_op("vmudl", above, above, numbers.y);
  vlt $v01, $v12, $v13                               ## L:809  |  ***39 | asm_op("vlt", left, long, above);
  vge $v04, $v12, $v13                               ## L:810  |     40 | asm_op("vge", right, long, above);
  vsub $v06, $v04, $v01                              ## L:811  |  ***44 | asm_op("vsub", length, right, left);
  veq $v29, $v11, $v05                               ## L:812  |     45 | asm_op("veq", VTEMP, inside, row);
  vmrg $v06, $v06, $v00                              ## L:813  |   **48 | asm_op("vmrg", length, length, VZERO);
  lqv $v08, 0, 32, $zero                             ## L:858  |      ^ | vec16 ones = load(ZERO, 0x020);
  vor $v05, $v05, $v08                               ## L:859  |  ***52 | asm_op("vor", row, row, ones);
  lqv $v08, 0, 432, $zero                            ## L:783  |      ^ | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:784  |     53 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:785  |   **56 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:787  |      ^ | asm_op("vge", inside, row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:788  |  ***60 | asm_op("vlt", inside, inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:789  |     61 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:790  |     62 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:791  |    *64 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:792  |     65 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:793  |     66 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:794  |     67 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:795  |     68 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:796  |     69 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:797  |     70 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:798  |     71 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:799  |     72 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:800  |     73 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:801  |     74 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:802  |     75 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:803  |     76 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:804  |     77 | asm_op("vlt", VTEMP, inside, lower.X);
  vmrg $v13, $v13, $v14                              ## L:805  |   **80 | asm_op("vmrg", above, above, below);
  lqv $v15, 0, 0, $zero                              ## L:806  |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:807  |  ***84 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:808  |     85 | asm_op("vmudl", above, above, numbers.y);
  vlt $v02, $v12, $v13                               ## L:809  |  ***89 | asm_op("vlt", left, long, above);
  vge $v03, $v12, $v13                               ## L:810  |     90 | asm_op("vge", right, long, above);
  vsub $v07, $v03, $v02                              ## L:811  |  ***94 | asm_op("vsub", length, right, left);
  veq $v29, $v11, $v05                               ## L:812  |     95 | asm_op("veq", VTEMP, inside, row);
  vmrg $v07, $v07, $v00                              ## L:813  |   **98 | asm_op("vmrg", length, length, VZERO);
  vge $v04, $v04, $v03                               ## L:862  |     99 | asm_op("vge", last, last, x);
  vlt $v03, $v01, $v02                               ## L:863  |    100 | asm_op("vlt", x, upper, lowerSpan);
  lqv $v08, 0, 0, $zero                              ## L:819  |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:820  |    101 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:821  |  **104 | vec16 place = load(ZERO, 0x1C0);
  vsub $v01, $v03, $v01                              ## L:822  |      ^ | asm_op("vsub", left, x, left);
  vmudn $v29, $v09, $v10.e6                          ## L:823  | ***108 | asm_op("vmudn", VTEMP, ones, place.Z);
  vmadn $v29, $v06, $v09                             ## L:824  |    109 | asm_op("vmadn", VTEMP, length, ones);
  vmadn $v01, $v01, $v08.e1                          ## L:825  |    110 | asm_op("vmadn", left, left, numbers.y);
  vadd $v20, $v20, $v06                              ## L:826  |    111 | asm_op("vadd", width, width, length);
  lqv $v08, 0, 0, $zero                              ## L:819  |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:820  |    112 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:821  |    113 | vec16 place = load(ZERO, 0x1C0);
  vsub $v02, $v03, $v02                              ## L:822  |      ^ | asm_op("vsub", left, x, left);
  vmudn $v29, $v09, $v10.e6                          ## L:823  | ***117 | asm_op("vmudn", VTEMP, ones, place.Z);
  vmadn $v29, $v07, $v09                             ## L:824  |    118 | asm_op("vmadn", VTEMP, length, ones);
  vmadn $v02, $v02, $v08.e1                          ## L:825  |    119 | asm_op("vmadn", left, left, numbers.y);
  vadd $v20, $v20, $v07                              ## L:826  |    120 | asm_op("vadd", width, width, length);
  lqv $v05, 0, 448, $zero                            ## L:867  |      ^ | vec16 place = load(ZERO, 0x1C0);
  vadd $v07, $v03, $v05.e4                           ## L:869  | ***124 | asm_op("vadd", low, x, place.X);
  lqv $v09, 0, 64, $zero                             ## L:832  |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v09                               ## L:834  | ***128 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v10, $v01, $v07.q0                           ## L:835  |    129 | asm_op("vmrg", even, high, low.xxzzXXZZ);
  vge $v29, $v00, $v09                               ## L:836  |    130 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v11, $v07, $v01.q1                           ## L:837  |  **133 | asm_op("vmrg", odd, low, high.yywwYYWW);
  slv $v10, 0, 0, $t0                                ## L:838  |      ^ | asm_op("slv", even, 0, 0, first);
  slv $v10, 4, 24, $t0                               ## L:839  |    134 | asm_op("slv", even, 4, 24, first);
  slv $v10, 8, 48, $t0                               ## L:840  |    135 | asm_op("slv", even, 8, 48, first);
  slv $v10, 12, 72, $t0                              ## L:841  |    136 | asm_op("slv", even, 12, 72, first);
  slv $v11, 0, 12, $t0                               ## L:842  |    137 | asm_op("slv", odd, 0, 12, first);
  slv $v11, 4, 36, $t0                               ## L:843  |    138 | asm_op("slv", odd, 4, 36, first);
  slv $v11, 8, 60, $t0                               ## L:844  |    139 | asm_op("slv", odd, 8, 60, first);
  slv $v11, 12, 84, $t0                              ## L:845  |    140 | asm_op("slv", odd, 12, 84, first);
  lqv $v09, 0, 16, $zero                             ## L:873  |    141 | vec16 more = load(ZERO, 0x010);
  lqv $v10, 0, 32, $zero                             ## L:874  |    142 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 240, $zero                            ## L:875  | ***146 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v04, $v04, $v10                              ## L:876  |      ^ | asm_op("vsub", last, last, ones);
  vge $v04, $v04, $v03                               ## L:877  | ***150 | asm_op("vge", last, last, x);
  vsub $v07, $v04, $v03                              ## L:878  | ***154 | asm_op("vsub", low, last, x);
  vand $v07, $v07, $v05.e7                           ## L:879  | ***158 | asm_op("vand", low, low, place.W);
  vmudn $v29, $v19, $v10                             ## L:880  |    159 | asm_op("vmudn", VTEMP, column, ones);
  vmadn $v29, $v10, $v05.e3                          ## L:881  |    160 | asm_op("vmadn", VTEMP, ones, place.w);
  vmadn $v07, $v07, $v11.e5                          ## L:882  |   *162 | asm_op("vmadn", low, low, mode.Y);
  addiu $t0, $s0, 8                                  ## L:883  |      ^ | words = strip + 8;
  lqv $v12, 0, 64, $zero                             ## L:832  |    163 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v12                               ## L:834  | ***167 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v13, $v02, $v07.q0                           ## L:835  |    168 | asm_op("vmrg", even, high, low.xxzzXXZZ);
  vge $v29, $v00, $v12                               ## L:836  |    169 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v14, $v07, $v02.q1                           ## L:837  |  **172 | asm_op("vmrg", odd, low, high.yywwYYWW);
  slv $v13, 0, 0, $t0                                ## L:838  |      ^ | asm_op("slv", even, 0, 0, first);
  slv $v13, 4, 24, $t0                               ## L:839  |    173 | asm_op("slv", even, 4, 24, first);
  slv $v13, 8, 48, $t0                               ## L:840  |    174 | asm_op("slv", even, 8, 48, first);
  slv $v13, 12, 72, $t0                              ## L:841  |    175 | asm_op("slv", even, 12, 72, first);
  slv $v14, 0, 12, $t0                               ## L:842  |    176 | asm_op("slv", odd, 0, 12, first);
  slv $v14, 4, 36, $t0                               ## L:843  |    177 | asm_op("slv", odd, 4, 36, first);
  slv $v14, 8, 60, $t0                               ## L:844  |    178 | asm_op("slv", odd, 8, 60, first);
  slv $v14, 12, 84, $t0                              ## L:845  |    179 | asm_op("slv", odd, 12, 84, first);
  lqv $v12, 0, 432, $zero                            ## L:887  |    180 | vec16 lower = load(ZERO, 0x1B0);
  vand $v03, $v03, $v05.e7                           ## L:888  |      ^ | asm_op("vand", x, x, place.W);
  vand $v04, $v04, $v05.e7                           ## L:889  |    181 | asm_op("vand", last, last, place.W);
  vsub $v04, $v04, $v03                              ## L:890  | ***185 | asm_op("vsub", last, last, x);
  vadd $v04, $v04, $v09.e0                           ## L:891  | ***189 | asm_op("vadd", last, last, more.x);
  vlt $v08, $v19, $v12.e7                            ## L:892  |    190 | asm_op("vlt", pair, column, lower.W);
  veq $v29, $v08, $v19                               ## L:893  | ***194 | asm_op("veq", VTEMP, pair, column);
  vmrg $v07, $v04, $v00                              ## L:894  |    195 | asm_op("vmrg", low, last, VZERO);
  vmrg $v04, $v04, $v09.e0                           ## L:895  |    196 | asm_op("vmrg", last, last, more.x);
  vadd $v17, $v17, $v07                              ## L:896  |  **199 | asm_op("vadd", shadeLow, shadeLow, low);
  vmudm $v29, $v10, $v05.e1                          ## L:897  |    200 | asm_op("vmudm", VTEMP, ones, place.y);
  vmadh $v29, $v10, $v05.e0                          ## L:898  |    201 | asm_op("vmadh", VTEMP, ones, place.x);
  vmadm $v29, $v08, $v05.e2                          ## L:899  |    202 | asm_op("vmadm", VTEMP, pair, place.z);
  vmadm $v29, $v03, $v10                             ## L:900  |    203 | asm_op("vmadm", VTEMP, x, ones);
  vmadm $v29, $v03, $v10                             ## L:901  |    204 | asm_op("vmadm", VTEMP, x, ones);
  vmadh $v29, $v04, $v11.e5                          ## L:902  |    205 | asm_op("vmadh", VTEMP, last, mode.Y);
  vsar $v06, COP2_ACC_MD                             ## L:903  |    206 | high = get_acc_mid();
  vsar $v07, COP2_ACC_LO                             ## L:904  |    207 | low = get_acc_low();
  lqv $v13, 0, 64, $zero                             ## L:832  |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v13                               ## L:834  | ***211 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v14, $v06, $v07.q0                           ## L:835  |    212 | asm_op("vmrg", even, high, low.xxzzXXZZ);
  vge $v29, $v00, $v13                               ## L:836  |    213 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v15, $v07, $v06.q1                           ## L:837  |  **216 | asm_op("vmrg", odd, low, high.yywwYYWW);
  slv $v14, 0, 0, $s0                                ## L:838  |      ^ | asm_op("slv", even, 0, 0, first);
  slv $v14, 4, 24, $s0                               ## L:839  |    217 | asm_op("slv", even, 4, 24, first);
  slv $v14, 8, 48, $s0                               ## L:840  |    218 | asm_op("slv", even, 8, 48, first);
  slv $v14, 12, 72, $s0                              ## L:841  |    219 | asm_op("slv", even, 12, 72, first);
  slv $v15, 0, 12, $s0                               ## L:842  |    220 | asm_op("slv", odd, 0, 12, first);
  slv $v15, 4, 36, $s0                               ## L:843  |    221 | asm_op("slv", odd, 4, 36, first);
  slv $v15, 8, 60, $s0                               ## L:844  |    222 | asm_op("slv", odd, 8, 60, first);
  slv $v15, 12, 84, $s0                              ## L:845  |    223 | asm_op("slv", odd, 12, 84, first);
  vadd $v19, $v19, $v09.e5                           ## L:907  |      ^ | asm_op("vadd", column, column, more.Y);
  addiu $s0, $s0, 96                                 ## L:908  |    224 | strip += 96;
IfMoreOutline:
  sltu $t0, $s0, $s4                                 ## L:915  |      ^ | asm_op("sltu", isShort, strip, lastBlock);
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  bne $t0, $zero, Linked                             ## L:917  |      2 | if(isShort != 0) goto Linked;
  nop                                                ## L:917  |     *4 | if(isShort != 0) goto Linked;
EndOutline:
  lqv $v01, 0, 448, $zero                            ## L:924  |      ^ | vec16 place = load(ZERO, 0x1C0);
  lqv $v02, 0, 64, $zero                             ## L:925  |   ***5 | vec16 evens = load(ZERO, 0x040);
  vmudn $v17, $v17, $v01.e5                          ## L:927  |      ^ | asm_op("vmudn", shadeLow, shadeLow, place.Y);
  vadd $v20, $v20, $v20.q1                           ## L:928  |      6 | asm_op("vadd", width, width, width.yywwYYWW);
  vadd $v17, $v17, $v17.q0                           ## L:929  |    **9 | asm_op("vadd", shadeLow, shadeLow, shadeLow.xxzzXXZZ);
  vlt $v29, $v00, $v02                               ## L:930  |     10 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v03, $v20, $v17                              ## L:931  |   **13 | asm_op("vmrg", sums, width, shadeLow);
  addiu $t0, $zero, 384                              ## L:932  |      ^ | u32 total = 0x180;
  lqv $v04, 0, 0, $t0                                ## L:715  |     14 | vec16 low = load(total, 0);
  lqv $v05, 0, 16, $t0                               ## L:716  |  ***18 | vec16 high = load(total, 16);
  vaddc $v04, $v04, $v03                             ## L:717  |      ^ | asm_op("vaddc", low, low, count);
  vadd $v05, $v05, $v00                              ## L:718  |  ***22 | asm_op("vadd", high, high, VZERO);
  sqv $v04, 0, 0, $t0                                ## L:719  |      ^ | store(low, total, 0);
  sqv $v05, 0, 16, $t0                               ## L:720  |  ***26 | store(high, total, 16);
PrepareTexturing:
  addiu $t0, $zero, 3360                             ## L:989  |      ^ | u32 plane = 0xD20;
  lqv $v01, 0, 16, $zero                             ## L:991  |      2 | vec16 more = load(ZERO, 0x010);
  lqv $v02, 0, 32, $zero                             ## L:992  |      3 | vec16 ones = load(ZERO, 0x020);
  ldv $v03, 0, 24, $t0                               ## L:994  |      4 | asm_op("ldv", low, 0, 24, plane);
  ldv $v04, 0, 32, $t0                               ## L:995  |      5 | asm_op("ldv", middle, 0, 32, plane);
  ldv $v06, 0, 40, $t0                               ## L:996  |    **8 | asm_op("ldv", dxHigh, 0, 40, plane);
  vmudn $v29, $v03, $v01.e0                          ## L:997  |      ^ | asm_op("vmudn", VTEMP, low, more.x);
  vmadh $v29, $v04, $v01.e0                          ## L:998  |      9 | asm_op("vmadh", VTEMP, middle, more.x);
  vsar $v03, COP2_ACC_LO                             ## L:946  |     10 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:947  |     11 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:948  |     12 | high = get_acc_high();
  vaddc $v29, $v04, $v04                             ## L:949  |   **15 | asm_op("vaddc", VTEMP, middle, middle);
  vadd $v05, $v05, $v05                              ## L:950  |     16 | asm_op("vadd", high, high, high);
  vmudn $v29, $v06, $v01.e0                          ## L:1000 |     17 | asm_op("vmudn", VTEMP, dxHigh, more.x);
  vmadn $v05, $v05, $v02                             ## L:1001 |   **20 | asm_op("vmadn", high, high, ones);
  vor $v04, $v04, $v01.e1                            ## L:1002 |     21 | asm_op("vor", middle, middle, more.y);
  vnor $v05, $v05, $v00                              ## L:1003 |   **24 | asm_op("vnor", high, high, VZERO);
  sqv $v03, 0, 784, $zero                            ## L:1004 |      ^ | store(low, ZERO, 0x310);
  sqv $v04, 0, 800, $zero                            ## L:1005 |     25 | store(middle, ZERO, 0x320);
  sqv $v05, 0, 816, $zero                            ## L:1006 |   **28 | store(high, ZERO, 0x330);
  addiu $t1, $zero, 640                              ## L:1008 |     29 | u32 ramp = 0x280;
  lqv $v01, 0, 96, $zero                             ## L:955  |     30 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:956  |     31 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:960  |     32 | asm_op("lsv", dx, 0, 24, plane);
  lsv $v08, 0, 32, $t0                               ## L:961  |     33 | asm_op("lsv", dxMiddle, 0, 32, plane);
  lsv $v07, 0, 48, $t0                               ## L:962  |     34 | asm_op("lsv", dy, 0, 48, plane);
  lsv $v09, 0, 56, $t0                               ## L:963  |    *36 | asm_op("lsv", dyMiddle, 0, 56, plane);
  vmudm $v29, $v01, $v06.e0                          ## L:964  |      ^ | asm_op("vmudm", VTEMP, laneX, dx.x);
  vmadh $v29, $v01, $v08.e0                          ## L:965  |     37 | asm_op("vmadh", VTEMP, laneX, dxMiddle.x);
  vmadm $v29, $v02, $v07.e0                          ## L:966  |     38 | asm_op("vmadm", VTEMP, laneY, dy.x);
  vmadh $v29, $v02, $v09.e0                          ## L:967  |    *40 | asm_op("vmadh", VTEMP, laneY, dyMiddle.x);
  vsar $v03, COP2_ACC_LO                             ## L:946  |     41 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:947  |     42 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:948  |     43 | high = get_acc_high();
  vaddc $v29, $v04, $v04                             ## L:949  |   **46 | asm_op("vaddc", VTEMP, middle, middle);
  vadd $v05, $v05, $v05                              ## L:950  |     47 | asm_op("vadd", high, high, high);
  lqv $v08, 0, 16, $zero                             ## L:970  |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:971  |  ***51 | asm_op("vor", middle, middle, more.y);
  sqv $v03, 0, 0, $t1                                ## L:972  |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:973  |  ***55 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:974  |     56 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:975  |     57 | asm_op("lsv", dx, 0, 40, plane);
  lsv $v07, 0, 64, $t0                               ## L:976  |   **60 | asm_op("lsv", dy, 0, 64, plane);
  vmudn $v29, $v09, $v09                             ## L:977  |      ^ | asm_op("vmudn", VTEMP, ones, ones);
  vmadn $v29, $v01, $v06.e0                          ## L:978  |     61 | asm_op("vmadn", VTEMP, laneX, dx.x);
  vmadn $v29, $v02, $v07.e0                          ## L:979  |   **64 | asm_op("vmadn", VTEMP, laneY, dy.x);
  vmadn $v05, $v05, $v09                             ## L:980  |     65 | asm_op("vmadn", high, high, ones);
  sqv $v05, 0, 32, $t1                               ## L:981  |  ***69 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:982  |     70 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:983  |     71 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:955  |     72 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:956  |     73 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:960  |     74 | asm_op("lsv", dx, 0, 24, plane);
  lsv $v08, 0, 32, $t0                               ## L:961  |     75 | asm_op("lsv", dxMiddle, 0, 32, plane);
  lsv $v07, 0, 48, $t0                               ## L:962  |     76 | asm_op("lsv", dy, 0, 48, plane);
  lsv $v09, 0, 56, $t0                               ## L:963  |    *78 | asm_op("lsv", dyMiddle, 0, 56, plane);
  vmudm $v29, $v01, $v06.e0                          ## L:964  |      ^ | asm_op("vmudm", VTEMP, laneX, dx.x);
  vmadh $v29, $v01, $v08.e0                          ## L:965  |     79 | asm_op("vmadh", VTEMP, laneX, dxMiddle.x);
  vmadm $v29, $v02, $v07.e0                          ## L:966  |     80 | asm_op("vmadm", VTEMP, laneY, dy.x);
  vmadh $v29, $v02, $v09.e0                          ## L:967  |    *82 | asm_op("vmadh", VTEMP, laneY, dyMiddle.x);
  vsar $v03, COP2_ACC_LO                             ## L:946  |     83 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:947  |     84 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:948  |     85 | high = get_acc_high();
  vaddc $v29, $v04, $v04                             ## L:949  |   **88 | asm_op("vaddc", VTEMP, middle, middle);
  vadd $v05, $v05, $v05                              ## L:950  |     89 | asm_op("vadd", high, high, high);
  lqv $v08, 0, 16, $zero                             ## L:970  |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:971  |  ***93 | asm_op("vor", middle, middle, more.y);
  sqv $v03, 0, 0, $t1                                ## L:972  |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:973  |  ***97 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:974  |     98 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:975  |     99 | asm_op("lsv", dx, 0, 40, plane);
  lsv $v07, 0, 64, $t0                               ## L:976  |  **102 | asm_op("lsv", dy, 0, 64, plane);
  vmudn $v29, $v09, $v09                             ## L:977  |      ^ | asm_op("vmudn", VTEMP, ones, ones);
  vmadn $v29, $v01, $v06.e0                          ## L:978  |    103 | asm_op("vmadn", VTEMP, laneX, dx.x);
  vmadn $v29, $v02, $v07.e0                          ## L:979  |  **106 | asm_op("vmadn", VTEMP, laneY, dy.x);
  vmadn $v05, $v05, $v09                             ## L:980  |    107 | asm_op("vmadn", high, high, ones);
  sqv $v05, 0, 32, $t1                               ## L:981  | ***111 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:982  |    112 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:983  |    113 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:955  |    114 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:956  |    115 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:960  |    116 | asm_op("lsv", dx, 0, 24, plane);
  lsv $v08, 0, 32, $t0                               ## L:961  |    117 | asm_op("lsv", dxMiddle, 0, 32, plane);
  lsv $v07, 0, 48, $t0                               ## L:962  |    118 | asm_op("lsv", dy, 0, 48, plane);
  lsv $v09, 0, 56, $t0                               ## L:963  |   *120 | asm_op("lsv", dyMiddle, 0, 56, plane);
  vmudm $v29, $v01, $v06.e0                          ## L:964  |      ^ | asm_op("vmudm", VTEMP, laneX, dx.x);
  vmadh $v29, $v01, $v08.e0                          ## L:965  |    121 | asm_op("vmadh", VTEMP, laneX, dxMiddle.x);
  vmadm $v29, $v02, $v07.e0                          ## L:966  |    122 | asm_op("vmadm", VTEMP, laneY, dy.x);
  vmadh $v29, $v02, $v09.e0                          ## L:967  |   *124 | asm_op("vmadh", VTEMP, laneY, dyMiddle.x);
  vsar $v03, COP2_ACC_LO                             ## L:946  |    125 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:947  |    126 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:948  |    127 | high = get_acc_high();
  vaddc $v29, $v04, $v04                             ## L:949  |  **130 | asm_op("vaddc", VTEMP, middle, middle);
  vadd $v05, $v05, $v05                              ## L:950  |    131 | asm_op("vadd", high, high, high);
  lqv $v08, 0, 16, $zero                             ## L:970  |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:971  | ***135 | asm_op("vor", middle, middle, more.y);
  sqv $v03, 0, 0, $t1                                ## L:972  |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:973  | ***139 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:974  |    140 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:975  |    141 | asm_op("lsv", dx, 0, 40, plane);
  lsv $v07, 0, 64, $t0                               ## L:976  |  **144 | asm_op("lsv", dy, 0, 64, plane);
  vmudn $v29, $v09, $v09                             ## L:977  |      ^ | asm_op("vmudn", VTEMP, ones, ones);
  vmadn $v29, $v01, $v06.e0                          ## L:978  |    145 | asm_op("vmadn", VTEMP, laneX, dx.x);
  vmadn $v29, $v02, $v07.e0                          ## L:979  |  **148 | asm_op("vmadn", VTEMP, laneY, dy.x);
  vmadn $v05, $v05, $v09                             ## L:980  |    149 | asm_op("vmadn", high, high, ones);
  sqv $v05, 0, 32, $t1                               ## L:981  | ***153 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:982  |    154 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:983  |    155 | ramp += 48;
  addiu $a0, $zero, 3588                             ## L:1013 |    156 | aheadStrip = 0xE00 + 4;
  or $a3, $zero, $zero                               ## L:1014 |    157 | coordinates = 0;
  lw $s5, 3432($zero)                                ## L:1015 |    158 | levelAddress = load(ZERO, 0xD68);
  lw $t9, 3436($zero)                                ## L:1016 |    159 | texelLength = load(ZERO, 0xD6C);
  addiu $a2, $zero, 3040                             ## L:1018 |    160 | texels = 0xBE0;
  sqv $v00, 0, 128, $a2                              ## L:1019 |   *162 | asm_op("sqv", VZERO, 0, 128, texels);
  sqv $v00, 0, 144, $a2                              ## L:1020 |    163 | asm_op("sqv", VZERO, 0, 144, texels);
EnterStripAhead:
  lqv $v06, 0, 240, $zero                            ## L:592  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lpv $v05, 0, 0, $a0                                ## L:593  |      2 | asm_op("lpv", record, 0, 0, bytes);
  lsv $v01, 0, 2, $a0                                ## L:594  |   ***6 | asm_op("lsv", x, 0, 2, bytes);
  vmudl $v02, $v05, $v06.e5                          ## L:595  |      ^ | asm_op("vmudl", y, record, mode.Y);
  lbu $a1, 6($a0)                                    ## L:1031 |      7 | aheadLeft:u8 = load(aheadStrip, 6);
  addiu $a0, $a0, 12                                 ## L:1032 |      8 | aheadStrip += 12;
  addiu $t0, $zero, 3360                             ## L:1033 |      9 | u32 plane = 0xD20;
  lqv $v05, 0, 32, $zero                             ## L:1034 |     10 | vec16 ones = load(ZERO, 0x020);
  ldv $v06, 0, 0, $t0                                ## L:1038 |     11 | asm_op("ldv", start, 0, 0, plane);
  ldv $v09, 0, 8, $t0                                ## L:1039 |     12 | asm_op("ldv", startMiddle, 0, 8, plane);
  ldv $v07, 0, 24, $t0                               ## L:1040 |     13 | asm_op("ldv", dx, 0, 24, plane);
  ldv $v10, 0, 32, $t0                               ## L:1041 |     14 | asm_op("ldv", dxMiddle, 0, 32, plane);
  ldv $v08, 0, 48, $t0                               ## L:1042 |     15 | asm_op("ldv", dy, 0, 48, plane);
  ldv $v11, 0, 56, $t0                               ## L:1043 |     16 | asm_op("ldv", dyMiddle, 0, 56, plane);
  vmudn $v29, $v06, $v05                             ## L:1044 |      ^ | asm_op("vmudn", VTEMP, start, ones);
  vmadh $v29, $v09, $v05                             ## L:1045 |     17 | asm_op("vmadh", VTEMP, startMiddle, ones);
  vmadn $v29, $v07, $v01.e0                          ## L:1046 |     18 | asm_op("vmadn", VTEMP, dx, x.x);
  vmadh $v29, $v10, $v01.e0                          ## L:1047 |     19 | asm_op("vmadh", VTEMP, dxMiddle, x.x);
  vmadn $v29, $v08, $v02.e7                          ## L:1048 |     20 | asm_op("vmadn", VTEMP, dy, y.W);
  vmadh $v29, $v11, $v02.e7                          ## L:1049 |     21 | asm_op("vmadh", VTEMP, dyMiddle, y.W);
  vsar $v23, COP2_ACC_LO                             ## L:946  |     22 | low = get_acc_low();
  vsar $v03, COP2_ACC_MD                             ## L:947  |     23 | middle = get_acc_mid();
  vsar $v04, COP2_ACC_HI                             ## L:948  |     24 | high = get_acc_high();
  vaddc $v29, $v03, $v03                             ## L:949  |   **27 | asm_op("vaddc", VTEMP, middle, middle);
  vadd $v04, $v04, $v04                              ## L:950  |     28 | asm_op("vadd", high, high, high);
  lqv $v09, 0, 0, $zero                              ## L:1052 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v03, $v09.e4                           ## L:1053 |  ***32 | asm_op("vand", aheadMiddle, middle, numbers.X);
  ldv $v06, 0, 16, $t0                               ## L:1054 |      ^ | asm_op("ldv", start, 0, 16, plane);
  ldv $v07, 0, 40, $t0                               ## L:1055 |     33 | asm_op("ldv", dx, 0, 40, plane);
  ldv $v08, 0, 64, $t0                               ## L:1056 |   **36 | asm_op("ldv", dy, 0, 64, plane);
  vmudn $v29, $v06, $v05                             ## L:1057 |      ^ | asm_op("vmudn", VTEMP, start, ones);
  vmadn $v29, $v07, $v01.e0                          ## L:1058 |     37 | asm_op("vmadn", VTEMP, dx, x.x);
  vmadn $v29, $v08, $v02.e7                          ## L:1059 |   **40 | asm_op("vmadn", VTEMP, dy, y.W);
  vmadn $v25, $v04, $v05                             ## L:1060 |     41 | asm_op("vmadn", aheadHigh, high, ones);
IfStripAheadEnds:
  ## fence # inline-ASM                              ## L:185  |      ^ | macro fence() { asm("## fence"); }
  beq $a1, $zero, Linked                             ## L:1067 |      1 | if(aheadLeft == 0) goto Linked;
  nop                                                ## L:1067 |     *3 | if(aheadLeft == 0) goto Linked;
Reciprocal:
  addiu $t0, $zero, 832                              ## L:1086 |      ^ | u32 entries = 0x340;
  lqv $v05, 0, -656, $zero                           ## L:1088 |      2 | vec16 projection = load(ZERO, -656);
  lqv $v06, 0, 752, $zero                            ## L:1090 |      3 | vec16 middle = load(ZERO, 0x2F0);
  lqv $v04, 0, 736, $zero                            ## L:1091 |      4 | fraction = load(ZERO, 0x2E0);
  lqv $v03, 0, 768, $zero                            ## L:1092 |   ***8 | index = load(ZERO, 0x300);
  vaddc $v29, $v04, $v23.e2                          ## L:1093 |      ^ | asm_op("vaddc", VTEMP, fraction, aheadLow.z);
  vadd $v06, $v06, $v24.e2                           ## L:1094 |      9 | asm_op("vadd", middle, middle, aheadMiddle.z);
  vadd $v03, $v03, $v25.e2                           ## L:1095 |   **12 | asm_op("vadd", index, index, aheadHigh.z);
  vaddc $v04, $v06, $v06                             ## L:1096 |     13 | asm_op("vaddc", fraction, middle, middle);
  vsub $v03, $v03, $v00                              ## L:1097 |   **16 | asm_op("vsub", index, index, VZERO);
  vand $v04, $v04, $v05.e0                           ## L:1098 |     17 | asm_op("vand", fraction, fraction, projection.x);
  vadd $v06, $v03, $v03                              ## L:1099 |   **20 | asm_op("vadd", middle, index, index);
  sqv $v06, 0, 0, $t0                                ## L:1100 |  ***24 | store(middle, entries, 0);
  lhu $t1, 0($t0)                                    ## L:1104 |     25 | u16 entry = load(entries, 0); asm_op("llv", even, 0, -52, entry);
  llv $v06, 0, -52, $t1                              ## L:1104 |   **28 | u16 entry = load(entries, 0); asm_op("llv", even, 0, -52, entry);
  lhu $t1, 4($t0)                                    ## L:1105 |     29 | entry = load(entries, 4); asm_op("llv", even, 4, -52, entry);
  llv $v06, 4, -52, $t1                              ## L:1105 |   **32 | entry = load(entries, 4); asm_op("llv", even, 4, -52, entry);
  lhu $t1, 8($t0)                                    ## L:1106 |     33 | entry = load(entries, 8); asm_op("llv", even, 8, -52, entry);
  llv $v06, 8, -52, $t1                              ## L:1106 |   **36 | entry = load(entries, 8); asm_op("llv", even, 8, -52, entry);
  lhu $t1, 12($t0)                                   ## L:1107 |     37 | entry = load(entries, 12); asm_op("llv", even, 12, -52, entry);
  llv $v06, 12, -52, $t1                             ## L:1107 |   **40 | entry = load(entries, 12); asm_op("llv", even, 12, -52, entry);
  lhu $t1, 2($t0)                                    ## L:1108 |     41 | entry = load(entries, 2); asm_op("llv", odd, 0, -52, entry);
  llv $v07, 0, -52, $t1                              ## L:1108 |   **44 | entry = load(entries, 2); asm_op("llv", odd, 0, -52, entry);
  lhu $t1, 6($t0)                                    ## L:1109 |     45 | entry = load(entries, 6); asm_op("llv", odd, 4, -52, entry);
  llv $v07, 4, -52, $t1                              ## L:1109 |   **48 | entry = load(entries, 6); asm_op("llv", odd, 4, -52, entry);
  lhu $t1, 10($t0)                                   ## L:1110 |     49 | entry = load(entries, 10); asm_op("llv", odd, 8, -52, entry);
  llv $v07, 8, -52, $t1                              ## L:1110 |   **52 | entry = load(entries, 10); asm_op("llv", odd, 8, -52, entry);
  lhu $t1, 14($t0)                                   ## L:1111 |     53 | entry = load(entries, 14); asm_op("llv", odd, 12, -52, entry);
  llv $v07, 12, -52, $t1                             ## L:1111 |   **56 | entry = load(entries, 14); asm_op("llv", odd, 12, -52, entry);
  lqv $v11, 0, 64, $zero                             ## L:1074 |     57 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1075 |  ***61 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v01, $v06, $v07.q0                           ## L:1076 |     62 | asm_op("vmrg", firsts, even, odd.xxzzXXZZ);
  vge $v29, $v00, $v11                               ## L:1077 |     63 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v08, $v07, $v06.q1                           ## L:1078 |     64 | asm_op("vmrg", seconds, odd, even.yywwYYWW);
  lqv $v11, 0, 32, $zero                             ## L:1115 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v12, 0, 0, $zero                              ## L:1116 |  ***68 | vec16 numbers = load(ZERO, 0x000);
  vmudn $v29, $v08, $v11                             ## L:1117 |      ^ | asm_op("vmudn", VTEMP, next, ones);
  vmadn $v10, $v01, $v12.e0                          ## L:1118 |  ***72 | asm_op("vmadn", rise, low, numbers.x);
  vsub $v09, $v00, $v10                              ## L:1119 |  ***76 | asm_op("vsub", fall, VZERO, rise);
  vmudm $v10, $v10, $v04                             ## L:1120 |     77 | asm_op("vmudm", rise, rise, fraction);
  vmudn $v29, $v01, $v11                             ## L:1121 |     78 | asm_op("vmudn", VTEMP, low, ones);
  vmadn $v01, $v10, $v11                             ## L:1122 |   **81 | asm_op("vmadn", low, rise, ones);
  vand $v01, $v01, $v05.e1                           ## L:1124 |  ***85 | asm_op("vand", low, low, projection.y);
  vmudn $v29, $v01, $v12.e0                          ## L:1125 |  ***89 | asm_op("vmudn", VTEMP, low, numbers.x);
  vmadm $v02, $v09, $v03                             ## L:1126 |     90 | asm_op("vmadm", high, fall, index);
Project:
  vaddc $v03, $v01, $v01                             ## L:1152 |      ^ | asm_op("vaddc", doubleLow, low, low);
  vadd $v04, $v02, $v02                              ## L:1153 |      2 | asm_op("vadd", doubleHigh, high, high);
  vsub $v02, $v04, $v02                              ## L:1154 |   ***6 | asm_op("vsub", high, doubleHigh, high);
  lqv $v05, 0, 640, $zero                            ## L:1156 |      ^ | vec16 digit0 = load(ZERO, 0x280);
  lqv $v06, 0, 656, $zero                            ## L:1157 |      7 | vec16 digit1 = load(ZERO, 0x290);
  lqv $v07, 0, 672, $zero                            ## L:1158 |   **10 | vec16 digit2 = load(ZERO, 0x2A0);
  vaddc $v05, $v05, $v23.e0                          ## L:1159 |      ^ | asm_op("vaddc", digit0, digit0, aheadLow.x);
  vadd $v06, $v06, $v24.e0                           ## L:1160 |     11 | asm_op("vadd", digit1, digit1, aheadMiddle.x);
  vadd $v07, $v07, $v25.e0                           ## L:1161 |   **14 | asm_op("vadd", digit2, digit2, aheadHigh.x);
  vmudl $v29, $v05, $v03                             ## L:1134 |     15 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1135 |     16 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1136 |     17 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1137 |     18 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1138 |     19 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1139 |     20 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1140 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1141 |     21 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02                             ## L:1142 |      ^ | asm_op("vmudn", VTEMP, digit2, high);
  vmadn $v29, $v08, $v09.e2                          ## L:1144 |  ***25 | asm_op("vmadn", VTEMP, ones, projection.z);
  vmadn $v26, $v05, $v08                             ## L:1145 |     26 | asm_op("vmadn", out, digit0, ones);
  lqv $v05, 0, 688, $zero                            ## L:1164 |      ^ | digit0 = load(ZERO, 0x2B0);
  lqv $v06, 0, 704, $zero                            ## L:1165 |     27 | digit1 = load(ZERO, 0x2C0);
  lqv $v07, 0, 720, $zero                            ## L:1166 |   **30 | digit2 = load(ZERO, 0x2D0);
  vaddc $v05, $v05, $v23.e1                          ## L:1167 |      ^ | asm_op("vaddc", digit0, digit0, aheadLow.y);
  vadd $v06, $v06, $v24.e1                           ## L:1168 |     31 | asm_op("vadd", digit1, digit1, aheadMiddle.y);
  vadd $v07, $v07, $v25.e1                           ## L:1169 |   **34 | asm_op("vadd", digit2, digit2, aheadHigh.y);
  vmudl $v29, $v05, $v03                             ## L:1134 |     35 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1135 |     36 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1136 |     37 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1137 |     38 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1138 |     39 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1139 |     40 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1140 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1141 |     41 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02                             ## L:1142 |      ^ | asm_op("vmudn", VTEMP, digit2, high);
  vmadn $v29, $v08, $v09.e2                          ## L:1144 |  ***45 | asm_op("vmadn", VTEMP, ones, projection.z);
  vmadn $v27, $v05, $v08                             ## L:1145 |     46 | asm_op("vmadn", out, digit0, ones);
StepAhead:
  lqv $v01, 0, 784, $zero                            ## L:1177 |      ^ | vec16 low = load(ZERO, 0x310);
  lqv $v02, 0, 800, $zero                            ## L:1178 |   ***5 | vec16 middle = load(ZERO, 0x320);
  vaddc $v23, $v23, $v01                             ## L:1179 |      ^ | asm_op("vaddc", aheadLow, aheadLow, low);
  vadd $v02, $v24, $v02                              ## L:1180 |   ***9 | asm_op("vadd", middle, aheadMiddle, middle);
  lqv $v03, 0, 816, $zero                            ## L:1181 |      ^ | vec16 high = load(ZERO, 0x330);
  vaddc $v29, $v02, $v02                             ## L:1182 |  ***13 | asm_op("vaddc", VTEMP, middle, middle);
  vsub $v25, $v25, $v03                              ## L:1183 |     14 | asm_op("vsub", aheadHigh, aheadHigh, high);
  lqv $v04, 0, 0, $zero                              ## L:1184 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v02, $v04.e4                           ## L:1185 |  ***18 | asm_op("vand", aheadMiddle, middle, numbers.X);
  addiu $a1, $a1, 65528                              ## L:1186 |      ^ | aheadLeft -= 8;
Confine:
  lqv $v03, 0, -640, $zero                           ## L:1200 |      ^ | vec16 bounds = load(ZERO, -640);
  vge $v01, $v26, $v03.e0                            ## L:1201 |   ***5 | asm_op("vge", s, sCoordinate, bounds.x);
  vge $v02, $v27, $v03.e1                            ## L:1202 |      6 | asm_op("vge", t, tCoordinate, bounds.y);
  vlt $v01, $v01, $v03.e2                            ## L:1203 |    **9 | asm_op("vlt", s, s, bounds.z);
  vlt $v02, $v02, $v03.e3                            ## L:1204 |     10 | asm_op("vlt", t, t, bounds.w);
KeepFractions:
  addiu $a3, $a3, 32                                 ## L:1210 |      ^ | coordinates += 32;
  andi $a3, $a3, 96                                  ## L:1211 |      2 | coordinates &= 96;
  sqv $v01, 0, 848, $a3                              ## L:1212 |      3 | store(s, coordinates, 0x350);
  sqv $v02, 0, 864, $a3                              ## L:1213 |      4 | store(t, coordinates, 0x360);
AddressTexels:
  lqv $v03, 0, -640, $zero                           ## L:1219 |      ^ | vec16 bounds = load(ZERO, -640);
  vand $v01, $v01, $v03.e4                           ## L:1221 |   ***5 | asm_op("vand", s, s, bounds.X);
  vand $v02, $v02, $v03.e5                           ## L:1222 |      6 | asm_op("vand", t, t, bounds.Y);
  lqv $v06, 0, -656, $zero                           ## L:1223 |      ^ | vec16 projection = load(ZERO, -656);
  vmudl $v02, $v02, $v06.e3                          ## L:1224 |  ***10 | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v06.e4                          ## L:1225 |     11 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadn $v04, $v02, $v06.e5                          ## L:1226 |   **14 | asm_op("vmadn", low, t, projection.Y);
  vsar $v05, COP2_ACC_MD                             ## L:1227 |     15 | high = get_acc_mid();
  lqv $v07, 0, 64, $zero                             ## L:1074 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1075 |  ***19 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v01, $v05, $v04.q0                           ## L:1076 |     20 | asm_op("vmrg", firsts, even, odd.xxzzXXZZ);
  vge $v29, $v00, $v07                               ## L:1077 |     21 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v02, $v04, $v05.q1                           ## L:1078 |     22 | asm_op("vmrg", seconds, odd, even.yywwYYWW);
  xori $t0, $a2, 1888                                ## L:1231 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1232 |    *24 | store(s, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1233 |    *26 | store(t, next, 144);
Gather:
  lw $t0, 128($a2)                                   ## L:1248 |      ^ | u32 offset = load(texels, 128);
  addu $t0, $t0, $s5                                 ## L:1238 |    **4 | offset += levelAddress;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:356  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $a2, COP0_DMA_SPADDR                          ## L:205  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |      9 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **12 | set_dma_read(length);
  addiu $t1, $a2, 16                                 ## L:1250 |     13 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  lw $t0, 144($a2)                                   ## L:1250 |     14 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **17 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     18 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *20 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |     21 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |     22 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **25 | set_dma_read(length);
  addiu $t1, $a2, 32                                 ## L:1251 |     26 | near = texels + 32;
  xori $sp, $t1, 160                                 ## L:1252 |     27 | arrived = near ^ 0x0A0;
  lw $t0, 132($a2)                                   ## L:1253 |     28 | offset = load(texels, 132); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **31 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     32 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *34 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |     35 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |     36 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **39 | set_dma_read(length);
  addiu $t1, $a2, 48                                 ## L:1254 |     40 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  lw $t0, 148($a2)                                   ## L:1254 |     41 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **44 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     45 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *47 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |     48 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |     49 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **52 | set_dma_read(length);
  addiu $t1, $a2, 64                                 ## L:1255 |     53 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  lw $t0, 136($a2)                                   ## L:1255 |     54 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **57 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     58 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *60 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |     61 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |     62 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **65 | set_dma_read(length);
  addiu $t1, $a2, 80                                 ## L:1256 |     66 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  lw $t0, 152($a2)                                   ## L:1256 |     67 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **70 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     71 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *73 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |     74 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |     75 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **78 | set_dma_read(length);
  addiu $t1, $a2, 96                                 ## L:1257 |     79 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  lw $t0, 140($a2)                                   ## L:1257 |     80 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **83 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     84 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *86 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |     87 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |     88 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |   **91 | set_dma_read(length);
  addiu $t1, $a2, 112                                ## L:1258 |     92 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  lw $t0, 156($a2)                                   ## L:1258 |     93 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1238 |   **96 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:355  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:356  |     97 | if(full != 0) goto AwaitDma;
  nop                                                ## L:356  |    *99 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:185  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:205  |    100 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:206  |    101 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:207  |  **104 | set_dma_read(length);
  xori $a2, $a2, 1888                                ## L:1259 |    105 | texels ^= 0x760;
SamplePoint:
  llv $v05, 0, -32, $sp                              ## L:1265 |      ^ | asm_op("llv", out, 0, -32, first);
  llv $v05, 4, 0, $sp                                ## L:1266 |      2 | asm_op("llv", out, 4, 0, first);
  llv $v05, 8, 32, $sp                               ## L:1267 |      3 | asm_op("llv", out, 8, 32, first);
  llv $v05, 12, 64, $sp                              ## L:1268 |      4 | asm_op("llv", out, 12, 64, first);
  addiu $t0, $sp, 16                                 ## L:1278 |      5 | u32 first = arrived + 16;
  llv $v06, 0, -32, $t0                              ## L:1265 |      6 | asm_op("llv", out, 0, -32, first);
  llv $v06, 4, 0, $t0                                ## L:1266 |      7 | asm_op("llv", out, 4, 0, first);
  llv $v06, 8, 32, $t0                               ## L:1267 |      8 | asm_op("llv", out, 8, 32, first);
  llv $v06, 12, 64, $t0                              ## L:1268 |      9 | asm_op("llv", out, 12, 64, first);
  lqv $v07, 0, 64, $zero                             ## L:1074 |     10 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1075 |  ***14 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v01, $v05, $v06.q0                           ## L:1076 |     15 | asm_op("vmrg", firsts, even, odd.xxzzXXZZ);
  vge $v29, $v00, $v07                               ## L:1077 |     16 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v03, $v06, $v05.q1                           ## L:1078 |     17 | asm_op("vmrg", seconds, odd, even.yywwYYWW);
  lqv $v07, 0, 0, $zero                              ## L:1281 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v02, $v01, $v07.e1                          ## L:1282 |  ***21 | asm_op("vmudn", green, red, numbers.y);
  vmudn $v04, $v03, $v07.e1                          ## L:1283 |     22 | asm_op("vmudn", alpha, blue, numbers.y);
  vand $v01, $v01, $v07.e2                           ## L:1284 |     23 | asm_op("vand", red, red, numbers.z);
  vand $v03, $v03, $v07.e2                           ## L:1285 |     24 | asm_op("vand", blue, blue, numbers.z);
Weigh:
  xori $t0, $a3, 64                                  ## L:1292 |      ^ | u32 earlier = coordinates ^ 64;
  lqv $v01, 0, 848, $t0                              ## L:1293 |      2 | vec16 across = load(earlier, 0x350);
  lqv $v02, 0, 864, $t0                              ## L:1294 |      3 | vec16 down = load(earlier, 0x360);
  lqv $v03, 0, -656, $zero                           ## L:1295 |      4 | vec16 projection = load(ZERO, -656);
  vmudn $v01, $v01, $v03.e3                          ## L:1296 |   ***8 | asm_op("vmudn", across, across, projection.w);
  vmudn $v02, $v02, $v03.e3                          ## L:1297 |      9 | asm_op("vmudn", down, down, projection.w);
  lqv $v04, 0, 16, $zero                             ## L:1298 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v01, $v01, $v04.e7                           ## L:1299 |  ***13 | asm_op("vand", across, across, more.W);
  vand $v02, $v02, $v04.e7                           ## L:1300 |     14 | asm_op("vand", down, down, more.W);
  lqv $v09, 0, 0, $zero                              ## L:1301 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v10, $v01, $v09.e1                          ## L:1303 |  ***18 | asm_op("vmudl", right, across, numbers.y);
  vmudl $v11, $v02, $v09.e1                          ## L:1304 |     19 | asm_op("vmudl", bottom, down, numbers.y);
  vmudl $v08, $v01, $v11                             ## L:1305 |  ***23 | asm_op("vmudl", bottomRight, across, bottom);
  vsub $v07, $v10, $v08                              ## L:1306 |  ***27 | asm_op("vsub", topRight, right, bottomRight);
  vsub $v06, $v11, $v08                              ## L:1307 |     28 | asm_op("vsub", bottomLeft, bottom, bottomRight);
  vxor $v05, $v11, $v09.e3                           ## L:1309 |     29 | asm_op("vxor", topLeft, bottom, numbers.w);
  lqv $v12, 0, 32, $zero                             ## L:1310 |      ^ | vec16 ones = load(ZERO, 0x020);
  vadd $v05, $v05, $v12                              ## L:1311 |  ***33 | asm_op("vadd", topLeft, topLeft, ones);
  vsub $v05, $v05, $v07                              ## L:1312 |  ***37 | asm_op("vsub", topLeft, topLeft, topRight);
FilterEven:
  llv $v03, 0, -32, $sp                              ## L:1265 |      ^ | asm_op("llv", out, 0, -32, first);
  llv $v03, 4, 0, $sp                                ## L:1266 |      2 | asm_op("llv", out, 4, 0, first);
  llv $v03, 8, 32, $sp                               ## L:1267 |      3 | asm_op("llv", out, 8, 32, first);
  llv $v03, 12, 64, $sp                              ## L:1268 |      4 | asm_op("llv", out, 12, 64, first);
  addiu $t0, $sp, 4                                  ## L:1318 |      5 | u32 corner = first + 4;
  llv $v04, 0, -32, $t0                              ## L:1265 |      6 | asm_op("llv", out, 0, -32, first);
  llv $v04, 4, 0, $t0                                ## L:1266 |      7 | asm_op("llv", out, 4, 0, first);
  llv $v04, 8, 32, $t0                               ## L:1267 |      8 | asm_op("llv", out, 8, 32, first);
  llv $v04, 12, 64, $t0                              ## L:1268 |      9 | asm_op("llv", out, 12, 64, first);
  addiu $t0, $sp, 8                                  ## L:1320 |     10 | corner = first + 8;
  llv $v09, 0, -32, $t0                              ## L:1265 |     11 | asm_op("llv", out, 0, -32, first);
  llv $v09, 4, 0, $t0                                ## L:1266 |     12 | asm_op("llv", out, 4, 0, first);
  llv $v09, 8, 32, $t0                               ## L:1267 |     13 | asm_op("llv", out, 8, 32, first);
  llv $v09, 12, 64, $t0                              ## L:1268 |     14 | asm_op("llv", out, 12, 64, first);
  addiu $t0, $sp, 12                                 ## L:1322 |     15 | corner = first + 12;
  llv $v10, 0, -32, $t0                              ## L:1265 |     16 | asm_op("llv", out, 0, -32, first);
  llv $v10, 4, 0, $t0                                ## L:1266 |     17 | asm_op("llv", out, 4, 0, first);
  llv $v10, 8, 32, $t0                               ## L:1267 |     18 | asm_op("llv", out, 8, 32, first);
  llv $v10, 12, 64, $t0                              ## L:1268 |     19 | asm_op("llv", out, 12, 64, first);
  lqv $v14, 0, 0, $zero                              ## L:1328 |     20 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v14.e3                           ## L:1329 |  ***24 | asm_op("vand", lowA, a, numbers.w);
  vand $v12, $v04, $v14.e3                           ## L:1330 |     25 | asm_op("vand", lowB, b, numbers.w);
  vand $v13, $v09, $v14.e3                           ## L:1331 |     26 | asm_op("vand", lowC, c, numbers.w);
  vand $v02, $v10, $v14.e3                           ## L:1332 |     27 | asm_op("vand", lowD, d, numbers.w);
  vmudn $v29, $v11, $v05.q0                          ## L:1344 |     28 | asm_op("vmudn", VTEMP, lowA, topLeft.xxzzXXZZ);
  vmadn $v29, $v12, $v06.q0                          ## L:1345 |     29 | asm_op("vmadn", VTEMP, lowB, bottomLeft.xxzzXXZZ);
  vmadn $v29, $v13, $v07.q0                          ## L:1346 |     30 | asm_op("vmadn", VTEMP, lowC, topRight.xxzzXXZZ);
  vmadn $v02, $v02, $v08.q0                          ## L:1347 |     31 | asm_op("vmadn", evenLows, evenLows, bottomRight.xxzzXXZZ);
  lqv $v14, 0, 48, $zero                             ## L:1348 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v03, $v05.q0                          ## L:1349 |     32 | asm_op("vmudn", VTEMP, a, topLeft.xxzzXXZZ);
  vmadn $v29, $v04, $v06.q0                          ## L:1350 |     33 | asm_op("vmadn", VTEMP, b, bottomLeft.xxzzXXZZ);
  vmadn $v29, $v09, $v07.q0                          ## L:1351 |     34 | asm_op("vmadn", VTEMP, c, topRight.xxzzXXZZ);
  vmadn $v29, $v10, $v08.q0                          ## L:1352 |     35 | asm_op("vmadn", VTEMP, d, bottomRight.xxzzXXZZ);
  vmadm $v01, $v14, $v02                             ## L:1353 |     36 | asm_op("vmadm", evenHighs, minusOnes, evenLows);
FilterOdd:
  addiu $t0, $sp, 16                                 ## L:1362 |      ^ | u32 first = arrived + 16;
  llv $v09, 0, -32, $t0                              ## L:1265 |      2 | asm_op("llv", out, 0, -32, first);
  llv $v09, 4, 0, $t0                                ## L:1266 |      3 | asm_op("llv", out, 4, 0, first);
  llv $v09, 8, 32, $t0                               ## L:1267 |      4 | asm_op("llv", out, 8, 32, first);
  llv $v09, 12, 64, $t0                              ## L:1268 |      5 | asm_op("llv", out, 12, 64, first);
  addiu $t1, $t0, 4                                  ## L:1318 |      6 | u32 corner = first + 4;
  llv $v10, 0, -32, $t1                              ## L:1265 |      7 | asm_op("llv", out, 0, -32, first);
  llv $v10, 4, 0, $t1                                ## L:1266 |      8 | asm_op("llv", out, 4, 0, first);
  llv $v10, 8, 32, $t1                               ## L:1267 |      9 | asm_op("llv", out, 8, 32, first);
  llv $v10, 12, 64, $t1                              ## L:1268 |     10 | asm_op("llv", out, 12, 64, first);
  addiu $t1, $t0, 8                                  ## L:1320 |     11 | corner = first + 8;
  llv $v11, 0, -32, $t1                              ## L:1265 |     12 | asm_op("llv", out, 0, -32, first);
  llv $v11, 4, 0, $t1                                ## L:1266 |     13 | asm_op("llv", out, 4, 0, first);
  llv $v11, 8, 32, $t1                               ## L:1267 |     14 | asm_op("llv", out, 8, 32, first);
  llv $v11, 12, 64, $t1                              ## L:1268 |     15 | asm_op("llv", out, 12, 64, first);
  addiu $t1, $t0, 12                                 ## L:1322 |     16 | corner = first + 12;
  llv $v12, 0, -32, $t1                              ## L:1265 |     17 | asm_op("llv", out, 0, -32, first);
  llv $v12, 4, 0, $t1                                ## L:1266 |     18 | asm_op("llv", out, 4, 0, first);
  llv $v12, 8, 32, $t1                               ## L:1267 |     19 | asm_op("llv", out, 8, 32, first);
  llv $v12, 12, 64, $t1                              ## L:1268 |     20 | asm_op("llv", out, 12, 64, first);
  lqv $v16, 0, 0, $zero                              ## L:1328 |     21 | vec16 numbers = load(ZERO, 0x000);
  vand $v13, $v09, $v16.e3                           ## L:1329 |  ***25 | asm_op("vand", lowA, a, numbers.w);
  vand $v14, $v10, $v16.e3                           ## L:1330 |     26 | asm_op("vand", lowB, b, numbers.w);
  vand $v15, $v11, $v16.e3                           ## L:1331 |     27 | asm_op("vand", lowC, c, numbers.w);
  vand $v04, $v12, $v16.e3                           ## L:1332 |     28 | asm_op("vand", lowD, d, numbers.w);
  vmudn $v29, $v13, $v05.q1                          ## L:1365 |     29 | asm_op("vmudn", VTEMP, lowA, topLeft.yywwYYWW);
  vmadn $v29, $v14, $v06.q1                          ## L:1366 |     30 | asm_op("vmadn", VTEMP, lowB, bottomLeft.yywwYYWW);
  vmadn $v29, $v15, $v07.q1                          ## L:1367 |     31 | asm_op("vmadn", VTEMP, lowC, topRight.yywwYYWW);
  vmadn $v04, $v04, $v08.q1                          ## L:1368 |     32 | asm_op("vmadn", oddLows, oddLows, bottomRight.yywwYYWW);
  lqv $v16, 0, 48, $zero                             ## L:1369 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v09, $v05.q1                          ## L:1370 |     33 | asm_op("vmudn", VTEMP, a, topLeft.yywwYYWW);
  vmadn $v29, $v10, $v06.q1                          ## L:1371 |     34 | asm_op("vmadn", VTEMP, b, bottomLeft.yywwYYWW);
  vmadn $v29, $v11, $v07.q1                          ## L:1372 |     35 | asm_op("vmadn", VTEMP, c, topRight.yywwYYWW);
  vmadn $v29, $v12, $v08.q1                          ## L:1373 |     36 | asm_op("vmadn", VTEMP, d, bottomRight.yywwYYWW);
  vmadm $v03, $v16, $v04                             ## L:1374 |     37 | asm_op("vmadm", oddHighs, minusOnes, oddLows);
JoinFiltered:
  lqv $v05, 0, 0, $zero                              ## L:1381 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v06, $v01, $v05.e1                          ## L:1383 |   ***5 | asm_op("vmudn", evenHighs, red, numbers.y);
  vmudn $v07, $v03, $v05.e1                          ## L:1384 |      6 | asm_op("vmudn", oddHighs, blue, numbers.y);
  lqv $v10, 0, 64, $zero                             ## L:1385 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v10                               ## L:1386 |  ***10 | asm_op("vlt", VTEMP, VZERO, evens);
  vmrg $v08, $v02, $v04.q0                           ## L:1387 |     11 | asm_op("vmrg", greenSum, green, alpha.xxzzXXZZ);
  vmrg $v01, $v06, $v07.q0                           ## L:1388 |     12 | asm_op("vmrg", red, evenHighs, oddHighs.xxzzXXZZ);
  vge $v29, $v00, $v10                               ## L:1389 |     13 | asm_op("vge", VTEMP, VZERO, evens);
  vmrg $v03, $v07, $v06.q1                           ## L:1390 |     14 | asm_op("vmrg", blue, oddHighs, evenHighs.yywwYYWW);
  vmrg $v09, $v04, $v02.q1                           ## L:1391 |     15 | asm_op("vmrg", alphaSum, alpha, green.yywwYYWW);
  vand $v02, $v08, $v05.e2                           ## L:1392 |     16 | asm_op("vand", green, greenSum, numbers.z);
  vand $v04, $v09, $v05.e2                           ## L:1393 |   **19 | asm_op("vand", alpha, alphaSum, numbers.z);
IterateColor:
  lqv $v08, 0, 416, $zero                            ## L:1401 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v05, 0, 432, $zero                            ## L:1402 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:1403 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.x);
  vadd $v05, $v05, $v18.e0                           ## L:1404 |   ***9 | asm_op("vadd", litRed, litRed, shadeHigh.x);
  lqv $v08, 0, 448, $zero                            ## L:1405 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v06, 0, 464, $zero                            ## L:1406 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:1407 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.y);
  vadd $v06, $v06, $v18.e1                           ## L:1408 |  ***17 | asm_op("vadd", litGreen, litGreen, shadeHigh.y);
  lqv $v08, 0, 480, $zero                            ## L:1409 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v07, 0, 496, $zero                            ## L:1410 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:1411 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.z);
  vadd $v07, $v07, $v18.e2                           ## L:1412 |  ***25 | asm_op("vadd", litBlue, litBlue, shadeHigh.z);
IterateFinalColor:
  lqv $v04, 0, 416, $zero                            ## L:1401 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v01, 0, 432, $zero                            ## L:1402 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v04, $v17.e0                          ## L:1403 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.x);
  vadd $v01, $v01, $v18.e0                           ## L:1404 |   ***9 | asm_op("vadd", litRed, litRed, shadeHigh.x);
  lqv $v04, 0, 448, $zero                            ## L:1405 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v02, 0, 464, $zero                            ## L:1406 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v04, $v17.e1                          ## L:1407 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.y);
  vadd $v02, $v02, $v18.e1                           ## L:1408 |  ***17 | asm_op("vadd", litGreen, litGreen, shadeHigh.y);
  lqv $v04, 0, 480, $zero                            ## L:1409 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v03, 0, 496, $zero                            ## L:1410 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v04, $v17.e2                          ## L:1411 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.z);
  vadd $v03, $v03, $v18.e2                           ## L:1412 |  ***25 | asm_op("vadd", litBlue, litBlue, shadeHigh.z);
IterateAlpha:
  lqv $v09, 0, 544, $zero                            ## L:1433 |      ^ | vec16<$v09> low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:1434 |   ***5 | litAlpha = load(ZERO, 0x230);
  vaddc $v29, $v09, $v17.e4                          ## L:1435 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.X);
  vadd $v08, $v08, $v18.e4                           ## L:1436 |   ***9 | asm_op("vadd", litAlpha, litAlpha, shadeHigh.X);
TakeIterated:
  vge $v01, $v05, $v00                               ## L:1446 |      ^ | asm_op("vge", red, litRed, VZERO);
  vge $v02, $v06, $v00                               ## L:1447 |      2 | asm_op("vge", green, litGreen, VZERO);
  vge $v03, $v07, $v00                               ## L:1448 |      3 | asm_op("vge", blue, litBlue, VZERO);
  vge $v04, $v08, $v00                               ## L:1449 |      4 | asm_op("vge", alpha, litAlpha, VZERO);
Whiten:
  lqv $v05, 0, 288, $zero                            ## L:1456 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vor $v01, $v01, $v05.e2                            ## L:1457 |   ***5 | asm_op("vor", red, red, alphaMode.z);
  vor $v02, $v02, $v05.e2                            ## L:1458 |      6 | asm_op("vor", green, green, alphaMode.z);
  vor $v03, $v03, $v05.e2                            ## L:1459 |      7 | asm_op("vor", blue, blue, alphaMode.z);
  vor $v04, $v04, $v05.e3                            ## L:1460 |      8 | asm_op("vor", alpha, alpha, alphaMode.w);
Modulate:
  vmudl $v01, $v01, $v05                             ## L:1468 |      ^ | asm_op("vmudl", red, red, litRed);
  vmudl $v02, $v02, $v06                             ## L:1469 |      2 | asm_op("vmudl", green, green, litGreen);
  vmudl $v03, $v03, $v07                             ## L:1470 |      3 | asm_op("vmudl", blue, blue, litBlue);
  vmudl $v04, $v04, $v08                             ## L:1471 |      4 | asm_op("vmudl", alpha, alpha, litAlpha);
IterateDepth:
  lqv $v06, 0, 512, $zero                            ## L:1477 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v07, 0, 528, $zero                            ## L:1478 |   ***5 | vec16 high = load(ZERO, 0x210);
  vaddc $v29, $v06, $v17.e3                          ## L:1479 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.w);
  vadd $v29, $v07, $v18.e3                           ## L:1480 |   ***9 | asm_op("vadd", VTEMP, high, shadeHigh.w);
  vsar $v05, COP2_ACC_LO                             ## L:1481 |     10 | depth = get_acc_low();
DepthFromW:
  lqv $v07, 0, 0, $zero                              ## L:1488 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 32, $zero                             ## L:1489 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -576, $zero                           ## L:1490 |    **5 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v05, $v07.e7                          ## L:1491 |      ^ | asm_op("vmudl", VTEMP, depth, numbers.W);
  vmadn $v06, $v08, $v08                             ## L:1492 |      6 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v08, $v09.e5                          ## L:1493 |    **9 | asm_op("vmadn", depth, ones, zone.Y);
IterateFog:
  lqv $v07, 0, 576, $zero                            ## L:1499 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:1500 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v29, $v07, $v17.e5                          ## L:1501 |      ^ | asm_op("vaddc", VTEMP, low, shadeLow.Y);
  vadd $v29, $v08, $v18.e5                           ## L:1502 |   ***9 | asm_op("vadd", VTEMP, high, shadeHigh.Y);
  vsar $v06, COP2_ACC_LO                             ## L:1503 |     10 | level = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1504 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1505 |     11 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 256, $zero                            ## L:1506 |   **14 | vec16 fogMode = load(ZERO, 0x100);
  vmudl $v29, $v06, $v09.e7                          ## L:1507 |      ^ | asm_op("vmudl", VTEMP, level, numbers.W);
  vmadn $v06, $v10, $v11.e7                          ## L:1508 |  ***18 | asm_op("vmadn", level, ones, fogMode.W);
ApplyFog:
  lqv $v07, 0, 0, $zero                              ## L:1515 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 256, $zero                            ## L:1516 |      2 | vec16 fogMode = load(ZERO, 0x100);
  lqv $v13, 0, 240, $zero                            ## L:1519 |      3 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v14, 0, -576, $zero                           ## L:1520 |      4 | vec16 zone = load(ZERO, -576);
  vor $v09, $v00, $v14.e0                            ## L:1521 |   ***8 | asm_op("vor", entry, VZERO, zone.x);
  vlt $v29, $v06, $v13.e6                            ## L:1522 |      9 | asm_op("vlt", VTEMP, level, mode.Z);
  vmrg $v09, $v09, $v14.e1                           ## L:1523 |   **12 | asm_op("vmrg", entry, entry, zone.y);
  vlt $v29, $v06, $v07.e5                            ## L:1524 |     13 | asm_op("vlt", VTEMP, level, numbers.Y);
  vmrg $v09, $v09, $v14.e2                           ## L:1525 |   **16 | asm_op("vmrg", entry, entry, zone.z);
  vlt $v29, $v06, $v08.e6                            ## L:1526 |     17 | asm_op("vlt", VTEMP, level, fogMode.Z);
  vmrg $v09, $v09, $v14.e3                           ## L:1527 |   **20 | asm_op("vmrg", entry, entry, zone.w);
  vlt $v29, $v06, $v07.e7                            ## L:1528 |     21 | asm_op("vlt", VTEMP, level, numbers.W);
  vmrg $v09, $v09, $v14.e4                           ## L:1529 |   **24 | asm_op("vmrg", entry, entry, zone.X);
  vmudn $v06, $v06, $v08.e4                          ## L:1531 |     25 | asm_op("vmudn", level, level, fogMode.X);
  vand $v06, $v06, $v08.e5                           ## L:1532 |  ***29 | asm_op("vand", level, level, fogMode.Y);
  vand $v10, $v09, $v07.e3                           ## L:1533 |     30 | asm_op("vand", delta, entry, numbers.w);
  lqv $v13, 0, 32, $zero                             ## L:1534 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v13, $v13                             ## L:1535 |  ***34 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v09, $v07.e1                          ## L:1536 |     35 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v11, $v10, $v06                             ## L:1537 |     36 | asm_op("vmadl", amount, delta, level);
  vmudn $v12, $v11, $v08.e3                          ## L:1538 |  ***40 | asm_op("vmudn", kept, amount, fogMode.w);
  vmudm $v29, $v11, $v08.e0                          ## L:1540 |     41 | asm_op("vmudm", VTEMP, amount, fogMode.x);
  vmadm $v01, $v01, $v12                             ## L:1541 |   **44 | asm_op("vmadm", red, red, kept);
  vmudm $v29, $v11, $v08.e1                          ## L:1542 |     45 | asm_op("vmudm", VTEMP, amount, fogMode.y);
  vmadm $v02, $v02, $v12                             ## L:1543 |     46 | asm_op("vmadm", green, green, kept);
  vmudm $v29, $v11, $v08.e2                          ## L:1544 |     47 | asm_op("vmudm", VTEMP, amount, fogMode.z);
  vmadm $v03, $v03, $v12                             ## L:1545 |     48 | asm_op("vmadm", blue, blue, kept);
StepShading:
  lqv $v06, 0, 240, $zero                            ## L:1552 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v07, 0, 608, $zero                            ## L:1553 |      2 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v08, 0, 624, $zero                            ## L:1554 |    **5 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v19, $v19, $v06.e6                          ## L:1555 |      ^ | asm_op("vaddc", column, column, mode.Z);
  vaddc $v17, $v17, $v07                             ## L:1556 |      6 | asm_op("vaddc", shadeLow, shadeLow, stepLow);
  vadd $v29, $v18, $v08                              ## L:1557 |    **9 | asm_op("vadd", VTEMP, shadeHigh, stepHigh);
  vsar $v18, COP2_ACC_LO                             ## L:1558 |     10 | shadeHigh = get_acc_low();
TestDepth:
  ldv $v07, 0, 248, $s2                              ## L:1566 |      ^ | asm_op("ldv", oldDepth, 0, 248, upperRow);
  ldv $v07, 8, 248, $s3                              ## L:1567 |      2 | asm_op("ldv", oldDepth, 8, 248, lowerRow);
  lqv $v09, 0, 240, $zero                            ## L:1568 |      3 | vec16 mode = load(ZERO, 0x0F0);
  vxor $v10, $v05, $v09.e0                           ## L:1570 |   ***7 | asm_op("vxor", newer, depth, mode.x);
  vxor $v11, $v07, $v09.e0                           ## L:1571 |      8 | asm_op("vxor", older, oldDepth, mode.x);
  vsub $v11, $v11, $v10                              ## L:1572 |  ***12 | asm_op("vsub", older, older, newer);
  vge $v29, $v11, $v09.e1                            ## L:1573 |  ***16 | asm_op("vge", VTEMP, older, mode.y);
  vmrg $v06, $v20, $v09.e7                           ## L:1574 |     17 | asm_op("vmrg", limit, width, mode.W);
  ldv $v08, 0, -8, $s2                               ## L:1575 |      ^ | asm_op("ldv", oldColor, 0, -8, upperRow);
  ldv $v08, 8, -8, $s3                               ## L:1576 |     18 | asm_op("ldv", oldColor, 8, -8, lowerRow);
TestAlpha:
  lqv $v09, 0, 32, $zero                             ## L:1585 |      ^ | vec16 ones = load(ZERO, 0x020);
  vlt $v29, $v19, $v06                               ## L:1587 |      ^ | asm_op("vlt", VTEMP, column, limit);
  vmrg $v10, $v09, $v00                              ## L:1588 |   ***5 | asm_op("vmrg", passed, ones, VZERO);
  vadd $v22, $v22, $v10                              ## L:1589 |   ***9 | asm_op("vadd", depthPassed, depthPassed, passed);
  lqv $v12, 0, 288, $zero                            ## L:1590 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  lqv $v13, 0, 0, $zero                              ## L:1591 |     10 | vec16 numbers = load(ZERO, 0x000);
  lqv $v14, 0, 240, $zero                            ## L:1592 |   **13 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v11, $v04, $v12.e0                           ## L:1593 |      ^ | asm_op("vsub", offset, alpha, alphaMode.x);
  vand $v11, $v11, $v13.e3                           ## L:1594 |  ***17 | asm_op("vand", offset, offset, numbers.w);
  vlt $v29, $v11, $v12.e1                            ## L:1595 |  ***21 | asm_op("vlt", VTEMP, offset, alphaMode.y);
  vmrg $v06, $v06, $v14.e7                           ## L:1596 |     22 | asm_op("vmrg", limit, limit, mode.W);
BlendStored:
  lqv $v13, 0, 272, $zero                            ## L:1625 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v14, 0, 32, $zero                             ## L:1626 |      2 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v14, $v13.e0                          ## L:1627 |   ***6 | asm_op("vmudh", VTEMP, ones, blend.x);
  vmadh $v09, $v04, $v13.e1                          ## L:1628 |      7 | asm_op("vmadh", newWeight, alpha, blend.y);
  vmudh $v29, $v14, $v13.e4                          ## L:1629 |      8 | asm_op("vmudh", VTEMP, ones, blend.X);
  vmadh $v04, $v04, $v13.e5                          ## L:1630 |      9 | asm_op("vmadh", alpha, alpha, blend.Y);
  lqv $v15, 0, 0, $zero                              ## L:1632 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vxor $v12, $v28, $v15.e3                           ## L:1633 |  ***13 | asm_op("vxor", undither6, dither, numbers.w);
  vmudl $v11, $v12, $v13.e3                          ## L:1634 |  ***17 | asm_op("vmudl", undither5, undither6, blend.w);
  vmudl $v12, $v12, $v13.e7                          ## L:1635 |     18 | asm_op("vmudl", undither6, undither6, blend.W);
  lqv $v13, 0, 16, $zero                             ## L:1638 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:1639 |  ***22 | vec16 numbers = load(ZERO, 0x000);
  vand $v10, $v08, $v13.e2                           ## L:1640 |      ^ | asm_op("vand", stored, oldColor, more.z);
  vmudl $v10, $v10, $v14.e1                          ## L:1641 |  ***26 | asm_op("vmudl", stored, stored, numbers.y);
  vor $v10, $v10, $v11                               ## L:1642 |  ***30 | asm_op("vor", stored, stored, undither5);
  lqv $v13, 0, 272, $zero                            ## L:1602 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1605 |     31 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16                             ## L:1606 |  ***35 | asm_op("vmudh", VTEMP, newWeight, ones);
  vmadh $v14, $v10, $v13.e2                          ## L:1607 |     36 | asm_op("vmadh", newPart, stored, blend.z);
  vmudh $v29, $v04, $v16                             ## L:1608 |     37 | asm_op("vmudh", VTEMP, oldWeight, ones);
  vmadh $v15, $v01, $v13.e6                          ## L:1609 |     38 | asm_op("vmadh", oldPart, channel, blend.Z);
  vmudn $v14, $v01, $v14                             ## L:1611 |    *40 | asm_op("vmudn", newPart, channel, newPart);
  vmudn $v15, $v10, $v15                             ## L:1612 |    *42 | asm_op("vmudn", oldPart, stored, oldPart);
  lqv $v16, 0, 0, $zero                              ## L:1613 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1614 |  ***46 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v01, $v15, $v16.e1                          ## L:1615 |     47 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v01, $v01, $v16.e3                            ## L:1616 |  ***51 | asm_op("vlt", channel, channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1646 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v10, $v08, $v13.e3                           ## L:1647 |  ***55 | asm_op("vand", stored, oldColor, more.w);
  vmudl $v10, $v10, $v13.e4                          ## L:1648 |  ***59 | asm_op("vmudl", stored, stored, more.X);
  vor $v10, $v10, $v12                               ## L:1649 |  ***63 | asm_op("vor", stored, stored, undither6);
  lqv $v13, 0, 272, $zero                            ## L:1602 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1605 |     64 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16                             ## L:1606 |  ***68 | asm_op("vmudh", VTEMP, newWeight, ones);
  vmadh $v14, $v10, $v13.e2                          ## L:1607 |     69 | asm_op("vmadh", newPart, stored, blend.z);
  vmudh $v29, $v04, $v16                             ## L:1608 |     70 | asm_op("vmudh", VTEMP, oldWeight, ones);
  vmadh $v15, $v02, $v13.e6                          ## L:1609 |     71 | asm_op("vmadh", oldPart, channel, blend.Z);
  vmudn $v14, $v02, $v14                             ## L:1611 |    *73 | asm_op("vmudn", newPart, channel, newPart);
  vmudn $v15, $v10, $v15                             ## L:1612 |    *75 | asm_op("vmudn", oldPart, stored, oldPart);
  lqv $v16, 0, 0, $zero                              ## L:1613 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1614 |  ***79 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v02, $v15, $v16.e1                          ## L:1615 |     80 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v02, $v02, $v16.e3                            ## L:1616 |  ***84 | asm_op("vlt", channel, channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1653 |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v10, $v08, $v13.e5                          ## L:1654 |  ***88 | asm_op("vmudn", stored, oldColor, more.Y);
  vand $v10, $v10, $v13.e6                           ## L:1655 |  ***92 | asm_op("vand", stored, stored, more.Z);
  vor $v10, $v10, $v11                               ## L:1656 |  ***96 | asm_op("vor", stored, stored, undither5);
  lqv $v13, 0, 272, $zero                            ## L:1602 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1605 |     97 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16                             ## L:1606 | ***101 | asm_op("vmudh", VTEMP, newWeight, ones);
  vmadh $v14, $v10, $v13.e2                          ## L:1607 |    102 | asm_op("vmadh", newPart, stored, blend.z);
  vmudh $v29, $v04, $v16                             ## L:1608 |    103 | asm_op("vmudh", VTEMP, oldWeight, ones);
  vmadh $v15, $v03, $v13.e6                          ## L:1609 |    104 | asm_op("vmadh", oldPart, channel, blend.Z);
  vmudn $v14, $v03, $v14                             ## L:1611 |   *106 | asm_op("vmudn", newPart, channel, newPart);
  vmudn $v15, $v10, $v15                             ## L:1612 |   *108 | asm_op("vmudn", oldPart, stored, oldPart);
  lqv $v16, 0, 0, $zero                              ## L:1613 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1614 | ***112 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v03, $v15, $v16.e1                          ## L:1615 |    113 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v03, $v03, $v16.e3                            ## L:1616 | ***117 | asm_op("vlt", channel, channel, numbers.w);
WritePixels:
  lqv $v09, 0, 240, $zero                            ## L:1666 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v10, 0, 0, $zero                              ## L:1667 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vmudm $v11, $v01, $v09.e5                          ## L:1669 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1670 |   ***9 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v09.e2                          ## L:1671 |     10 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v11, $v09.e4                          ## L:1672 |     11 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v11, $v02, $v09.e6                          ## L:1673 |     12 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v10.e1                          ## L:1674 |     13 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v09.e3                          ## L:1675 |     14 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v11, $v09.e4                          ## L:1676 |    *16 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v11, $v03, $v09.e5                          ## L:1677 |     17 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1678 |     18 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v09.e2                          ## L:1679 |     19 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v11, $v09.e4                          ## L:1680 |    *21 | asm_op("vmacu", blue, topBits, mode.X);
  lqv $v13, 0, 32, $zero                             ## L:1681 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v10.e5                          ## L:1682 |     22 | asm_op("vmudn", VTEMP, red, numbers.Y);
  vmadn $v29, $v02, $v10.e6                          ## L:1683 |     23 | asm_op("vmadn", VTEMP, green, numbers.Z);
  vmadn $v12, $v03, $v13                             ## L:1684 |    *25 | asm_op("vmadn", color, blue, ones);
  vlt $v29, $v19, $v06                               ## L:1687 |     26 | asm_op("vlt", VTEMP, column, limit);
  vmrg $v05, $v05, $v07                              ## L:1688 |     27 | asm_op("vmrg", depth, depth, oldDepth);
  vmrg $v14, $v13, $v00                              ## L:1689 |     28 | asm_op("vmrg", passed, ones, VZERO);
  vmrg $v12, $v12, $v08                              ## L:1690 |     29 | asm_op("vmrg", color, color, oldColor);
  vadd $v21, $v21, $v14                              ## L:1691 |   **32 | asm_op("vadd", written, written, passed);
  sdv $v05, 0, 248, $s2                              ## L:1692 |      ^ | asm_op("sdv", depth, 0, 248, upperRow);
  sdv $v05, 8, 248, $s3                              ## L:1693 |     33 | asm_op("sdv", depth, 8, 248, lowerRow);
  sdv $v12, 0, -8, $s2                               ## L:1694 |     34 | asm_op("sdv", color, 0, -8, upperRow);
  sdv $v12, 8, -8, $s3                               ## L:1695 |     35 | asm_op("sdv", color, 8, -8, lowerRow);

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