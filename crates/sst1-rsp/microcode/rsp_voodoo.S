## rspasm stamp: source=a7be885b assembly=0813c9a4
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
#define AT_STREAM 0x13C
#define STREAM_LEAD_IN 128
#define PROGRAM_BYTES 208
#define AT_CHROMA_FAIL_TOTAL 0x0A8
#define AT_STIPPLED_TOTAL 0x0AC
#define AT_SENT_LOD 0xCB0
#define AT_LOD 0x1A0
#define AT_COARSER 0x1B0
#define AT_LOD_DITHER 0x1C0
#define AT_TMU_RGB 0x1E0
#define AT_TMU_ALPHA 0x1F0
#define AT_TMU_FACTORS 0x200
#define AT_LOG_ENTRIES 0x210
#define AT_LEAVING 0x240
#define AT_LOGARITHMS 0x7E0
#define LOGARITHM_BIAS -36
#define AT_STIPPLE_LANES 0x280
#define AT_STIPPLE_WORDS 0x290
#define AT_STIPPLE_PHASES 0x2A0
#define AT_STIPPLE_BITS 0x330
#define AT_TEXEL_SLOT 0x340
#define AT_ITERATED_SLOT 0x360
#define AT_CHOSEN_SLOT 0x380
#define AT_UNFOGGED_SLOT 0x398
#define AT_ZERO_SLOT 0x3B0
#define AT_Z_SLOT 0x3C8
#define AT_ARRIVING -1024
#define AT_PROGRAM 0xCC0
#define AT_COLOR0_SLOT 0xCC0
#define AT_COLOR1_SLOT 0xCE0
#define AT_STILL_MORE_NUMBERS -768
#define AT_DEPTH_MODE -752
#define AT_COMBINE_MODE -736
#define AT_STORED_ALPHA_MODE -720
#define AT_OUTPUT_MODE -704
#define AT_COLOR_OPERANDS 0xD50
#define AT_GREEN_ADDEND 0xD5C
#define AT_BLUE_ADDEND 0xD5E
#define AT_ALPHA_OPERANDS 0xD60
#define AT_ALPHA_SUBTRAHEND 0xD62
#define AT_ALPHA_FACTOR 0xD64
#define AT_ALPHA_ADDEND 0xD66
#define AT_OTHER_COLOR 0xD68
#define AT_OTHER_ALPHA 0xD6A
#define AT_FOG_OPERAND 0xD6C
#define AT_STAGES 0xD70
#define K_16 still.x
#define K_15 still.y
#define K_12_BITS still.z
#define K_128 still.w
#define K_BYTE_BITS still.X
#define LEAVING u32<$s0> leaving, u32<$s1> stream, u32<$s2> aheadEnd
#define LODS vec16<$v17> lod, vec16<$v18> addressedLod, vec16<$v19> gatheredLod, vec16<$v20> filteredLod, vec16<$v21> stripLod
#define TMU u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$a0> aheadStrip, u32<$a1> aheadLeft, u32<$a2> texels, u32<$a3> coordinates, u32<$s5> levelAddress, u32<$t9> texelLength, vec16<$v23> aheadLow, vec16<$v24> aheadMiddle, vec16<$v25> aheadHigh, vec16<$v26> sCoordinate, vec16<$v27> tCoordinate, u32<$s0> leaving, u32<$s1> stream, u32<$s2> aheadEnd, vec16<$v17> lod, vec16<$v18> addressedLod, vec16<$v19> gatheredLod, vec16<$v20> filteredLod, vec16<$v21> stripLod
#define LANE_LEVELS vec16<$v03> isCoarser, vec16<$v04> sMask, vec16<$v05> tMask, vec16<$v06> rowBytes
#define POINTERS u32<$a0> stage, u32<$a1> stream, u32<$a2> arriving, u32<$a3> stipplePhases
#define FRAGMENT vec16<$v05> depth, vec16<$v06> alive, vec16<$v23> fogAmount
#define SPANS vec16<$v19> column, vec16<$v20> width
#define COUNTS vec16<$v21> written, vec16<$v22> alphaFailed, vec16<$v24> chromaFailed, vec16<$v25> stippled
#define FACTORS u32<$t6> redFactor, u32<$t7> greenFactor, u32<$t8> blueFactor
#define OPERANDS u32<$s5> minuends, u32<$sp> subtrahends, u32<$t6> redFactor, u32<$t7> greenFactor, u32<$t8> blueFactor, u32<$t9> redAddend
#define CONSTANTS vec16<$v26> mode, vec16<$v27> numbers, vec16<$v16> ones
#define FBI u32<$k0> packet, u32<$k1> head, u32<$fp> mailbox, u32<$s0> strip, u32<$s1> pixels, u32<$s2> upperRow, u32<$s3> lowerRow, u32<$s4> lastBlock, u32<$s6> nextAddress, u32<$s7> nextShape, u32<$v0> address, u32<$v1> shape, vec16<$v17> shadeLow, vec16<$v18> shadeHigh, vec16<$v28> dither, u32<$a0> stage, u32<$a1> stream, u32<$a2> arriving, u32<$a3> stipplePhases, vec16<$v19> column, vec16<$v20> width, vec16<$v21> written, vec16<$v22> alphaFailed, vec16<$v24> chromaFailed, vec16<$v25> stippled, vec16<$v01> red, vec16<$v02> green, vec16<$v03> blue, vec16<$v04> alpha, vec16<$v05> depth, vec16<$v06> alive, vec16<$v23> fogAmount, u32<$s5> minuends, u32<$sp> subtrahends, u32<$t6> redFactor, u32<$t7> greenFactor, u32<$t8> blueFactor, u32<$t9> redAddend, vec16<$v26> mode, vec16<$v27> numbers, vec16<$v16> ones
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
  vxor $v00, $v00, $v00 # inline-ASM                 ## L:248  |      ^ | asm("vxor $v00, $v00, $v00");
  ctc2 $zero, $vco # inline-ASM                      ## L:250  |      ^ | asm("ctc2 $zero, $vco");
  lw $k0, 128($zero)                                 ## L:251  |      1 | packet = load(ZERO, 0x080);
  lw $fp, 132($zero)                                 ## L:252  |      2 | mailbox = load(ZERO, 0x084);
  or $k1, $zero, $k0                                 ## L:253  |     *4 | head = packet;
NextPacket:
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:261  |      1 | if(packet != head) goto Fetch;
  nop                                                ## L:261  |     *3 | if(packet != head) goto Fetch;
  AskForMore:
  mfc0 $t3, COP0_SP_STATUS # inline-ASM              ## L:265  |      0 | asm("mfc0 %0, COP0_SP_STATUS", status);
  addiu $t0, $zero, 136                              ## L:266  |      4 | near = 0x088;
  addiu $t2, $zero, 7                                ## L:267  |      5 | length = 7;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:224  |      6 | set_dma_addr_rsp(near);
  mtc0 $fp, COP0_DMA_RAMADDR                         ## L:225  |      7 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:226  |   **10 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  lw $k1, 136($zero)                                 ## L:271  |     11 | head = load(ZERO, 0x088);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $k0, $k1, Fetch                                ## L:273  |   **14 | if(packet != head) goto Fetch;
  nop                                                ## L:273  |    *16 | if(packet != head) goto Fetch;
  andi $t3, $t3, 128                                 ## L:274  |     17 | status &= 0x80;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t3, $zero, Stop                               ## L:276  |     18 | if(status != 0) goto Stop;
  nop                                                ## L:276  |    *20 | if(status != 0) goto Stop;
  addiu $t2, $zero, 48                               ## L:278  |     21 | length = 48;
  Pause:
  addiu $t2, $t2, 65535                              ## L:280  |     22 | length -= 1;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t2, $zero, Pause                              ## L:282  |     23 | if(length != 0) goto Pause;
  nop                                                ## L:282  |    *25 | if(length != 0) goto Pause;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j AskForMore                                       ## L:284  |     26 | goto AskForMore;
  nop                                                ## L:284  |    *28 | goto AskForMore;
  Fetch:
  addiu $t0, $zero, 144                              ## L:287  |     29 | near = 0x090;
  addiu $t2, $zero, 15                               ## L:288  |     30 | length = 15;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:224  |     31 | set_dma_addr_rsp(near);
  mtc0 $k0, COP0_DMA_RAMADDR                         ## L:225  |     32 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:226  |   **35 | set_dma_read(length);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  lw $t1, 144($zero)                                 ## L:292  |     36 | far = load(ZERO, 0x090);
  lhu $t0, 148($zero)                                ## L:293  |     37 | near:u16 = load(ZERO, 0x094);
  lhu $t2, 150($zero)                                ## L:294  |     38 | length:u16 = load(ZERO, 0x096);
  sw $k0, 160($zero)                                 ## L:295  |   **41 | store(packet, ZERO, 0x0A0);
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:224  |     42 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:225  |     43 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:226  |   **46 | set_dma_read(length);
  addiu $t2, $zero, 7                                ## L:297  |     47 | length = 7;
  addiu $t4, $zero, 160                              ## L:239  |     48 | u32 near = 0x0A0;
  addiu $t5, $fp, 16                                 ## L:240  |     49 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t4, COP0_DMA_SPADDR                          ## L:231  |     50 | set_dma_addr_rsp(near);
  mtc0 $t5, COP0_DMA_RAMADDR                         ## L:232  |     51 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:233  |   **54 | set_dma_write(length);
  lhu $t4, 156($zero)                                ## L:300  |     55 | entry:u16 = load(ZERO, 0x09C);
  lw $k0, 152($zero)                                 ## L:301  |     56 | packet = load(ZERO, 0x098);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  j $t4                                              ## L:304  |    *58 | goto entry;
  nop                                                ## L:304  |    *60 | goto entry;
Stop:
  addiu $t0, $zero, 79                               ## L:311  |      ^ | u32 length = 79;
  addiu $t1, $zero, 160                              ## L:239  |      2 | u32 near = 0x0A0;
  addiu $t2, $fp, 16                                 ## L:240  |      3 | u32 far = mailbox + 16;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:231  |      4 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:232  |      5 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:233  |    **8 | set_dma_write(length);
  addiu $t1, $zero, 384                              ## L:313  |      9 | u32 near = 0x180;
  addiu $t2, $fp, 96                                 ## L:314  |     10 | u32 far = mailbox + 96;
  addiu $t0, $zero, 31                               ## L:315  |     11 | length = 31;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:231  |     12 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:232  |     13 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:233  |   **16 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  break # inline-ASM                                 ## L:319  |      0 | asm("break");
FillRows:
  addiu $t0, $zero, 3584                             ## L:327  |      ^ | u32 rows = 0xE00;
  ldv $v01, 0, 0, $t0                                ## L:329  |      2 | pattern.xyzw = load(rows, 0).xyzw;
  ldv $v01, 8, 0, $t0                                ## L:330  |      3 | pattern.XYZW = load(rows, 0).xyzw;
  lw $t1, 8($t0)                                     ## L:331  |      4 | u32 far = load(rows, 8);
  lhu $t2, 12($t0)                                   ## L:332  |      5 | u16 length = load(rows, 12);
  lhu $t3, 14($t0)                                   ## L:333  |      6 | u16 spacing = load(rows, 14);
  lhu $t4, 158($zero)                                ## L:334  |      7 | u16 count = load(ZERO, 0x09E);
  addiu $t5, $zero, 2016                             ## L:335  |      8 | u32 near = 0x7E0;
  addu $t6, $t5, $t2                                 ## L:336  |      9 | u32 end = near + length;
  Paint:
  sqv $v01, 0, 0, $t5                                ## L:339  |     10 | store(pattern, near, 0);
  sqv $v01, 0, 16, $t5                               ## L:340  |     11 | store(pattern, near, 16);
  addiu $t5, $t5, 32                                 ## L:341  |     12 | near += 32;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:343  |     13 | if(near < end) goto Paint;
  bne $at, $zero, Paint                              ## L:343  |     14 | if(near < end) goto Paint;
  nop                                                ## L:343  |    *16 | if(near < end) goto Paint;
  addiu $t5, $zero, 2016                             ## L:345  |     17 | near = 0x7E0;
  NextRow:
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:231  |     18 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:232  |     19 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:233  |   **22 | set_dma_write(length);
  addu $t1, $t1, $t3                                 ## L:349  |     23 | far += spacing;
  addiu $t4, $t4, 65535                              ## L:350  |     24 | count -= 1;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t4, $zero, NextRow                            ## L:352  |     25 | if(count != 0) goto NextRow;
  nop                                                ## L:352  |    *27 | if(count != 0) goto NextRow;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:354  |     28 | goto NextPacket;
  nop                                                ## L:354  |    *30 | goto NextPacket;
AwaitDma:
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      ^ | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      ^ | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      ^ | asm("nop");
  jr $ra                                             ## L:212  |      1 | }
  nop                                                ## L:212  |     *3 | }
Linked:
  break # inline-ASM                                 ## L:367  |      ^ | asm("break");
DecodeLevel:
  addiu $t0, $zero, 3584                             ## L:408  |      ^ | u32 payload = 0xE00;
  lqv $v01, 0, 0, $t0                                ## L:409  |      2 | vec16 fields = load(payload, 0);
  lqv $v02, 0, 16, $t0                               ## L:410  |      3 | vec16 widen = load(payload, 16);
  lqv $v03, 0, 64, $zero                             ## L:411  |      4 | vec16 evens = load(ZERO, 0x040);
  lw $a0, 32($t0)                                    ## L:412  |      5 | u32<$a0> firstRow = load(payload, 32);
  lw $a1, 36($t0)                                    ## L:413  |      6 | u32<$a1> target = load(payload, 36);
  lhu $a2, 40($t0)                                   ## L:414  |      7 | u16<$a2> sourceRow = load(payload, 40);
  lhu $a3, 42($t0)                                   ## L:415  |      8 | u16<$a3> targetRow = load(payload, 42);
  lhu $v0, 44($t0)                                   ## L:416  |      9 | u16<$v0> sourceLength = load(payload, 44);
  lhu $v1, 46($t0)                                   ## L:417  |     10 | u16<$v1> toGuard = load(payload, 46);
  lhu $t1, 158($zero)                                ## L:418  |     11 | u16 rows = load(ZERO, 0x09E);
  lhu $s0, 28($t0)                                   ## L:419  |     12 | u16<$s0> indexedBytes = load(payload, 28);
  lhu $s1, 30($t0)                                   ## L:420  |     13 | u16<$s1> targetLength = load(payload, 30);
  or $t2, $zero, $a0                                 ## L:421  |     14 | u32 source = firstRow;
  addiu $t3, $zero, 2016                             ## L:422  |     15 | u32 ending = 0x7E0;
  or $t4, $zero, $t1                                 ## L:423  |     16 | u32 rowsLeft = rows;
  NextTexelRow:
  addiu $t5, $zero, 3040                             ## L:427  |     17 | stored = 0xBE0;
  andi $t8, $t2, 7                                   ## L:429  |     18 | odd = source & 7;
  addu $t6, $t8, $v0                                 ## L:430  |     19 | end = odd + sourceLength;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t5, COP0_DMA_SPADDR                          ## L:224  |     20 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:225  |     21 | set_dma_addr_rdram(far);
  mtc0 $t6, COP0_DMA_READ                            ## L:226  |   **24 | set_dma_read(length);
  addu $t5, $t5, $t8                                 ## L:433  |     25 | stored += odd;
  addu $t6, $t5, $v0                                 ## L:434  |     26 | end = stored + sourceLength;
  or $t7, $zero, $t3                                 ## L:435  |     27 | even = ending;
  xori $t9, $t3, 3584                                ## L:436  |     28 | evenNext = ending ^ 0xE00;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $s0, $zero, LookUp                             ## L:439  |     29 | if(indexedBytes != 0) goto LookUp;
  nop                                                ## L:439  |    *31 | if(indexedBytes != 0) goto LookUp;
  EightTexels:
  ldv $v04, 0, 0, $t5                                ## L:444  |     32 | texels.xyzw = load(stored, 0).xyzw;
  ldv $v04, 8, 8, $t5                                ## L:445  |     33 | texels.XYZW = load(stored, 8).xyzw;
  addiu $t5, $t5, 16                                 ## L:447  |     34 | stored += 16;
  addiu $t8, $t7, 8                                  ## L:448  |     35 | odd = even + 8;
  addiu $sp, $t9, 8                                  ## L:449  |    *37 | oddNext = evenNext + 8;
  vmudn $v05, $v04, $v01.e0                          ## L:451  |      ^ | red = texels * fields.x;
  vmudn $v07, $v04, $v01.e2                          ## L:452  |     38 | blue = texels * fields.z;
  vmudn $v06, $v04, $v01.e1                          ## L:453  |     39 | green = texels * fields.y;
  vmudn $v08, $v04, $v01.e3                          ## L:454  |     40 | alpha = texels * fields.w;
  vand $v05, $v05, $v01.e4                           ## L:455  |     41 | red &= fields.X;
  vand $v07, $v07, $v01.e6                           ## L:456  |     42 | blue &= fields.Z;
  vand $v06, $v06, $v01.e5                           ## L:457  |     43 | green &= fields.Y;
  vand $v08, $v08, $v01.e7                           ## L:458  |     44 | alpha &= fields.W;
  vmudl $v05, $v05, $v02.e0                          ## L:460  |     45 | asm_op("vmudl", red, red, widen.x);
  vmudl $v07, $v07, $v02.e2                          ## L:461  |     46 | asm_op("vmudl", blue, blue, widen.z);
  vor $v08, $v08, $v02.e4                            ## L:462  |    *48 | alpha |= widen.X;
  vmudl $v29, $v06, $v02.e1                          ## L:464  |     49 | asm_op("vmudl", VTEMP, green, widen.y);
  vmadn $v05, $v05, $v02.e5                          ## L:465  |     50 | asm_op("vmadn", red, red, widen.Y);
  vmudl $v29, $v08, $v02.e3                          ## L:466  |    *52 | asm_op("vmudl", VTEMP, alpha, widen.w);
  vmadn $v07, $v07, $v02.e5                          ## L:467  |     53 | asm_op("vmadn", blue, blue, widen.Y);
  vlt $v29, $v00, $v03                               ## L:469  |     54 | green = VZERO < evens ? red : blue.xxzzXXZZ;
  vmrg $v06, $v05, $v07.q0                           ## L:469  |   **57 | green = VZERO < evens ? red : blue.xxzzXXZZ;
  vge $v29, $v00, $v03                               ## L:470  |     58 | alpha = VZERO >= evens ? blue : red.yywwYYWW;
  vmrg $v08, $v07, $v05.q1                           ## L:470  |   **61 | alpha = VZERO >= evens ? blue : red.yywwYYWW;
  slv $v06, 0, 4, $t7                                ## L:395  |      ^ | store(texels.xy, ending, 4);
  slv $v06, 4, 20, $t7                               ## L:396  |     62 | store(texels.zw, ending, 20);
  slv $v06, 8, 36, $t7                               ## L:397  |     63 | store(texels.XY, ending, 36);
  slv $v06, 12, 52, $t7                              ## L:398  |     64 | store(texels.ZW, ending, 52);
  slv $v06, 0, 0, $t9                                ## L:399  |     65 | store(texels.xy, beginning, 0);
  slv $v06, 4, 16, $t9                               ## L:400  |     66 | store(texels.zw, beginning, 16);
  slv $v06, 8, 32, $t9                               ## L:401  |     67 | store(texels.XY, beginning, 32);
  slv $v06, 12, 48, $t9                              ## L:402  |     68 | store(texels.ZW, beginning, 48);
  slv $v08, 0, 4, $t8                                ## L:395  |     69 | store(texels.xy, ending, 4);
  slv $v08, 4, 20, $t8                               ## L:396  |     70 | store(texels.zw, ending, 20);
  slv $v08, 8, 36, $t8                               ## L:397  |     71 | store(texels.XY, ending, 36);
  slv $v08, 12, 52, $t8                              ## L:398  |     72 | store(texels.ZW, ending, 52);
  slv $v08, 0, 0, $sp                                ## L:399  |     73 | store(texels.xy, beginning, 0);
  slv $v08, 4, 16, $sp                               ## L:400  |     74 | store(texels.zw, beginning, 16);
  slv $v08, 8, 32, $sp                               ## L:401  |     75 | store(texels.XY, beginning, 32);
  slv $v08, 12, 48, $sp                              ## L:402  |     76 | store(texels.ZW, beginning, 48);
  addiu $t7, $t7, 64                                 ## L:474  |     77 | even += 64;
  addiu $t9, $t9, 64                                 ## L:475  |     78 | evenNext += 64;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:477  |     79 | if(stored < end) goto EightTexels;
  bne $at, $zero, EightTexels                        ## L:477  |     80 | if(stored < end) goto EightTexels;
  nop                                                ## L:477  |    *82 | if(stored < end) goto EightTexels;
  RowDecoded:
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  beq $t4, $t1, RowDone                              ## L:481  |     83 | if(rowsLeft == rows) goto RowDone;
  nop                                                ## L:481  |    *85 | if(rowsLeft == rows) goto RowDone;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:231  |     86 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:232  |     87 | set_dma_addr_rdram(far);
  mtc0 $s1, COP0_DMA_WRITE                           ## L:233  |   **90 | set_dma_write(length);
  addu $t7, $a1, $v1                                 ## L:485  |     91 | even = target + toGuard;
  addiu $t8, $zero, 7                                ## L:486  |     92 | odd = 7;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:231  |     93 | set_dma_addr_rsp(near);
  mtc0 $t7, COP0_DMA_RAMADDR                         ## L:232  |     94 | set_dma_addr_rdram(far);
  mtc0 $t8, COP0_DMA_WRITE                           ## L:233  |   **97 | set_dma_write(length);
  addu $a1, $a1, $a3                                 ## L:489  |     98 | target += targetRow;
  RowDone:
  xori $t3, $t3, 3584                                ## L:492  |     99 | ending ^= 0xE00;
  addu $t2, $t2, $a2                                 ## L:493  |    100 | source += sourceRow;
  addiu $t4, $t4, 65535                              ## L:494  |    101 | rowsLeft -= 1;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t4, $zero, MoreRows                           ## L:496  |    102 | if(rowsLeft != 0) goto MoreRows;
  nop                                                ## L:496  |   *104 | if(rowsLeft != 0) goto MoreRows;
  or $t2, $zero, $a0                                 ## L:498  |    105 | source = firstRow;
  MoreRows:
  addiu $t7, $t4, 1                                  ## L:500  |    106 | even = rowsLeft + 1;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t7, $zero, NextTexelRow                       ## L:502  |    107 | if(even != 0) goto NextTexelRow;
  nop                                                ## L:502  |   *109 | if(even != 0) goto NextTexelRow;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:504  |    110 | goto NextPacket;
  nop                                                ## L:504  |   *112 | goto NextPacket;
  LookUp:
  xori $t5, $t5, 1                                   ## L:508  |    113 | stored ^= 1;
  andi $t8, $s0, 2                                   ## L:509  |    114 | odd = indexedBytes & 2;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t8, $zero, TwoWithAlpha                       ## L:511  |    115 | if(odd != 0) goto TwoWithAlpha;
  nop                                                ## L:511  |   *117 | if(odd != 0) goto TwoWithAlpha;
  FourBytes:
  lbu $s2, 0($t5)                                    ## L:516  |    118 | a:u8 = load(stored, 0);
  lbu $s3, -1($t5)                                   ## L:517  |    119 | b:u8 = load(stored, -1);
  lbu $s4, 2($t5)                                    ## L:518  |    120 | c:u8 = load(stored, 2);
  lbu $s5, 1($t5)                                    ## L:519  |    121 | d:u8 = load(stored, 1);
  sll $s2, $s2, 2                                    ## L:520  |    122 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  sll $s3, $s3, 2                                    ## L:520  |    123 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  sll $s4, $s4, 2                                    ## L:520  |    124 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  sll $s5, $s5, 2                                    ## L:520  |    125 | a <<= 2; b <<= 2; c <<= 2; d <<= 2;
  lw $s2, 976($s2)                                   ## L:521  |    126 | a = load(a, 0x3D0);
  lw $s3, 976($s3)                                   ## L:522  |    127 | b = load(b, 0x3D0);
  lw $s4, 976($s4)                                   ## L:523  |    128 | c = load(c, 0x3D0);
  lw $s5, 976($s5)                                   ## L:524  |    129 | d = load(d, 0x3D0);
  addiu $t5, $t5, 4                                  ## L:525  |    130 | stored += 4;
  addiu $t7, $t7, 32                                 ## L:526  |    131 | even += 32;
  sw $s2, -28($t7)                                   ## L:527  |    132 | store(a, even, -28);
  sw $s3, -20($t7)                                   ## L:528  |    133 | store(b, even, -20);
  sw $s4, -12($t7)                                   ## L:529  |    134 | store(c, even, -12);
  sw $s5, -4($t7)                                    ## L:530  |    135 | store(d, even, -4);
  sw $s2, 0($t9)                                     ## L:531  |    136 | store(a, evenNext, 0);
  sw $s3, 8($t9)                                     ## L:532  |    137 | store(b, evenNext, 8);
  sw $s4, 16($t9)                                    ## L:533  |    138 | store(c, evenNext, 16);
  sw $s5, 24($t9)                                    ## L:534  |    139 | store(d, evenNext, 24);
  addiu $t9, $t9, 32                                 ## L:536  |    140 | evenNext += 32;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:538  |    141 | if(stored < end) goto FourBytes;
  bne $at, $zero, FourBytes                          ## L:538  |    142 | if(stored < end) goto FourBytes;
  nop                                                ## L:538  |   *144 | if(stored < end) goto FourBytes;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j RowDecoded                                       ## L:540  |    145 | goto RowDecoded;
  nop                                                ## L:540  |   *147 | goto RowDecoded;
  TwoWithAlpha:
  lbu $s2, 0($t5)                                    ## L:545  |    148 | a:u8 = load(stored, 0);
  lbu $s3, 2($t5)                                    ## L:546  |    149 | b:u8 = load(stored, 2);
  lbu $s4, -1($t5)                                   ## L:547  |    150 | u8<$s4> alphaA = load(stored, -1);
  lbu $s5, 1($t5)                                    ## L:548  |    151 | u8<$s5> alphaB = load(stored, 1);
  sll $s2, $s2, 2                                    ## L:549  |    152 | a <<= 2; b <<= 2;
  sll $s3, $s3, 2                                    ## L:549  |    153 | a <<= 2; b <<= 2;
  lw $s2, 976($s2)                                   ## L:550  |    154 | a = load(a, 0x3D0);
  lw $s3, 976($s3)                                   ## L:551  |    155 | b = load(b, 0x3D0);
  addiu $t5, $t5, 4                                  ## L:552  |    156 | stored += 4;
  addiu $t7, $t7, 16                                 ## L:553  |    157 | even += 16;
  xori $s2, $s2, 255                                 ## L:555  |    158 | a ^= 255; b ^= 255;
  xori $s3, $s3, 255                                 ## L:555  |    159 | a ^= 255; b ^= 255;
  or $s2, $s2, $s4                                   ## L:556  |    160 | a |= alphaA; b |= alphaB;
  or $s3, $s3, $s5                                   ## L:556  |    161 | a |= alphaA; b |= alphaB;
  sw $s2, -12($t7)                                   ## L:557  |    162 | store(a, even, -12);
  sw $s3, -4($t7)                                    ## L:558  |    163 | store(b, even, -4);
  sw $s2, 0($t9)                                     ## L:559  |    164 | store(a, evenNext, 0);
  sw $s3, 8($t9)                                     ## L:560  |    165 | store(b, evenNext, 8);
  addiu $t9, $t9, 16                                 ## L:562  |    166 | evenNext += 16;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t6                                 ## L:564  |    167 | if(stored < end) goto TwoWithAlpha;
  bne $at, $zero, TwoWithAlpha                       ## L:564  |    168 | if(stored < end) goto TwoWithAlpha;
  nop                                                ## L:564  |   *170 | if(stored < end) goto TwoWithAlpha;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j RowDecoded                                       ## L:566  |    171 | goto RowDecoded;
  nop                                                ## L:566  |   *173 | goto RowDecoded;
FillColumn:
  addiu $t0, $zero, 3584                             ## L:577  |      ^ | u32 payload = 0xE00;
  lw $t1, 40($t0)                                    ## L:578  |      2 | u32 far = load(payload, 40);
  lw $t2, 44($t0)                                    ## L:579  |      3 | u32 shape = load(payload, 44);
  addiu $t3, $zero, 2016                             ## L:580  |      4 | u32 near = 0x7E0;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:224  |     *6 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:225  |      7 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:226  |   **10 | set_dma_read(length);
  lqv $v01, 0, 0, $t0                                ## L:583  |     11 | vec16 upper = load(payload, 0);
  lqv $v02, 0, 16, $t0                               ## L:584  |     12 | vec16 lower = load(payload, 16);
  ldv $v03, 0, 32, $t0                               ## L:586  |     13 | kept.xyzw = load(payload, 32).xyzw;
  ldv $v03, 8, 32, $t0                               ## L:587  |     14 | kept.XYZW = load(payload, 32).xyzw;
  lhu $t4, 158($zero)                                ## L:588  |     15 | u16 end = load(ZERO, 0x09E);
  addiu $t5, $zero, 2016                             ## L:589  |     16 | u32 rows = 0x7E0;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  FourRows:
  lqv $v04, 0, 0, $t5                                ## L:594  |     17 | vec16 first = load(rows, 0);
  lqv $v05, 0, 16, $t5                               ## L:595  |     18 | vec16 second = load(rows, 16);
  vne $v29, $v03, $v00                               ## L:596  |      ^ | first = kept != VZERO ? first : upper;
  vmrg $v04, $v04, $v01                              ## L:596  |   **21 | first = kept != VZERO ? first : upper;
  vmrg $v05, $v05, $v02                              ## L:597  |  ***25 | second = select(second, lower);
  sqv $v04, 0, 0, $t5                                ## L:598  |      ^ | store(first, rows, 0);
  sqv $v05, 0, 16, $t5                               ## L:599  |  ***29 | store(second, rows, 16);
  addiu $t5, $t5, 32                                 ## L:601  |     30 | rows += 32;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  sltu $at, $t5, $t4                                 ## L:603  |     31 | if(rows < end) goto FourRows;
  bne $at, $zero, FourRows                           ## L:603  |     32 | if(rows < end) goto FourRows;
  nop                                                ## L:603  |    *34 | if(rows < end) goto FourRows;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:231  |     35 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:232  |     36 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:233  |   **39 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:607  |     40 | goto NextPacket;
  nop                                                ## L:607  |    *42 | goto NextPacket;
WriteSinglePixels:
  addiu $t0, $zero, 3584                             ## L:619  |      ^ | u32 entry = 0xE00;
  lhu $t1, 158($zero)                                ## L:620  |      2 | u16 end = load(ZERO, 0x09E);
  addiu $t2, $zero, 2016                             ## L:621  |      3 | u32 near = 0x7E0;
  addiu $t3, $zero, 7                                ## L:622  |      4 | u32 length = 7;
  NextPixel:
  lw $t4, 0($t0)                                     ## L:625  |      5 | u32 far = load(entry, 0);
  lhu $t5, 4($t0)                                    ## L:626  |      6 | u16 value = load(entry, 4);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_FULL # inline-ASM            ## L:209  |      0 | asm("1: mfc0 $at, COP0_DMA_FULL");
  bne $at, $zero, 1b # inline-ASM                    ## L:210  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:211  |      0 | asm("nop");
  mtc0 $t2, COP0_DMA_SPADDR                          ## L:224  |    **9 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:225  |     10 | set_dma_addr_rdram(far);
  mtc0 $t3, COP0_DMA_READ                            ## L:226  |   **13 | set_dma_read(length);
  andi $t6, $t4, 7                                   ## L:629  |     14 | u32 place = far & 7;
  addiu $t0, $t0, 8                                  ## L:630  |     15 | entry += 8;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  1: mfc0 $at, COP0_DMA_BUSY # inline-ASM            ## L:217  |      0 | asm("1: mfc0 $at, COP0_DMA_BUSY");
  bne $at, $zero, 1b # inline-ASM                    ## L:218  |      0 | asm("bne $at, $zero, 1b");
  nop # inline-ASM                                   ## L:219  |      0 | asm("nop");
  sh $t5, 2016($t6)                                  ## L:632  |     16 | store(value, place, 0x7E0);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t2, COP0_DMA_SPADDR                          ## L:231  |     17 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:232  |     18 | set_dma_addr_rdram(far);
  mtc0 $t3, COP0_DMA_WRITE                           ## L:233  |   **21 | set_dma_write(length);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t0, $t1, NextPixel                            ## L:636  |     22 | if(entry != end) goto NextPixel;
  nop                                                ## L:636  |    *24 | if(entry != end) goto NextPixel;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:638  |     25 | goto NextPacket;
  nop                                                ## L:638  |    *27 | goto NextPacket;
LoadPlanes:
  addiu $t0, $zero, 3536                             ## L:680  |      ^ | u32 plane = 0xDD0;
  ldv $v01, 0, 0, $t0                                ## L:681  |      2 | startLow.xyzw = load(plane, 0).xyzw;
  ldv $v02, 0, 8, $t0                                ## L:682  |      3 | startHigh.xyzw = load(plane, 8).xyzw;
  ldv $v03, 0, 16, $t0                               ## L:683  |      4 | dxLow.xyzw = load(plane, 16).xyzw;
  ldv $v04, 0, 24, $t0                               ## L:684  |      5 | dxHigh.xyzw = load(plane, 24).xyzw;
  ldv $v05, 0, 32, $t0                               ## L:685  |      6 | dyLow.xyzw = load(plane, 32).xyzw;
  ldv $v06, 0, 40, $t0                               ## L:686  |      7 | dyHigh.xyzw = load(plane, 40).xyzw;
LoadMorePlanes:
  addiu $t0, $zero, 3472                             ## L:693  |      ^ | u32 plane = 0xD90;
  ldv $v01, 8, 0, $t0                                ## L:694  |      2 | startLow.XYZW = load(plane, 0).xyzw;
  ldv $v02, 8, 8, $t0                                ## L:695  |      3 | startHigh.XYZW = load(plane, 8).xyzw;
  ldv $v03, 8, 16, $t0                               ## L:696  |      4 | dxLow.XYZW = load(plane, 16).xyzw;
  ldv $v04, 8, 24, $t0                               ## L:697  |      5 | dxHigh.XYZW = load(plane, 24).xyzw;
  ldv $v05, 8, 32, $t0                               ## L:698  |      6 | dyLow.XYZW = load(plane, 32).xyzw;
  ldv $v06, 8, 40, $t0                               ## L:699  |      7 | dyHigh.XYZW = load(plane, 40).xyzw;
PrepareShading:
  lqv $v07, 0, 16, $zero                             ## L:707  |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v03, $v07.e0                          ## L:708  |   ***5 | VTEMP = dxLow * more.x;
  vmadh $v29, $v04, $v07.e0                          ## L:709  |      6 | VTEMP = dxHigh:sint +* more.x;
  vsar $v03, COP2_ACC_LO                             ## L:710  |      7 | dxLow = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:711  |  ***11 | dxHigh = get_acc_mid();
  sqv $v03, 0, 608, $zero                            ## L:712  |      ^ | store(dxLow, ZERO, 0x260);
  sqv $v04, 0, 624, $zero                            ## L:713  |  ***15 | store(dxHigh, ZERO, 0x270);
  addiu $t0, $zero, 3536                             ## L:715  |     16 | u32 plane = 0xDD0;
  addiu $t1, $zero, 416                              ## L:716  |     17 | u32 ramp = 0x1A0;
  lqv $v07, 0, 96, $zero                             ## L:655  |     18 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:656  |     19 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:658  |     20 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:659  |     21 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:660  |     22 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:661  |    *24 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:662  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:663  |     25 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:664  |     26 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:665  |    *28 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:666  |     29 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:667  |  ***33 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:668  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:669  |  ***37 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:670  |     38 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:671  |     39 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:655  |     40 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:656  |     41 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:658  |     42 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:659  |     43 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:660  |     44 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:661  |    *46 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:662  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:663  |     47 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:664  |     48 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:665  |    *50 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:666  |     51 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:667  |  ***55 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:668  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:669  |  ***59 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:670  |     60 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:671  |     61 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:655  |     62 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:656  |     63 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:658  |     64 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:659  |     65 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:660  |     66 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:661  |    *68 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:662  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:663  |     69 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:664  |     70 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:665  |    *72 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:666  |     73 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:667  |  ***77 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:668  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:669  |  ***81 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:670  |     82 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:671  |     83 | ramp += 32;
  lqv $v07, 0, 96, $zero                             ## L:655  |     84 | vec16 laneX = load(ZERO, 0x060);
  lqv $v08, 0, 112, $zero                            ## L:656  |     85 | vec16 laneY = load(ZERO, 0x070);
  lsv $v09, 0, 16, $t0                               ## L:658  |     86 | acrossLow.x = load(plane, 16).x;
  lsv $v10, 0, 24, $t0                               ## L:659  |     87 | acrossHigh.x = load(plane, 24).x;
  lsv $v11, 0, 32, $t0                               ## L:660  |     88 | downLow.x = load(plane, 32).x;
  lsv $v12, 0, 40, $t0                               ## L:661  |    *90 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v07, $v09.e0                          ## L:662  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v07, $v10.e0                          ## L:663  |     91 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v08, $v11.e0                          ## L:664  |     92 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v08, $v12.e0                          ## L:665  |    *94 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v13, COP2_ACC_LO                             ## L:666  |     95 | low = get_acc_low();
  vsar $v14, COP2_ACC_MD                             ## L:667  |  ***99 | high = get_acc_mid();
  sqv $v13, 0, 0, $t1                                ## L:668  |      ^ | store(low, ramp, 0);
  sqv $v14, 0, 16, $t1                               ## L:669  | ***103 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:670  |    104 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:671  |    105 | ramp += 32;
  vxor $v21, $v00, $v00.v                            ## L:721  |      ^ | written = VZERO ^ VZERO;
PrepareAlpha:
  addiu $t0, $zero, 3472                             ## L:727  |      ^ | u32 plane = 0xD90;
  addiu $t1, $zero, 544                              ## L:728  |      2 | u32 ramp = 0x220;
  lqv $v01, 0, 96, $zero                             ## L:655  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:656  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:658  |      5 | acrossLow.x = load(plane, 16).x;
  lsv $v04, 0, 24, $t0                               ## L:659  |      6 | acrossHigh.x = load(plane, 24).x;
  lsv $v05, 0, 32, $t0                               ## L:660  |      7 | downLow.x = load(plane, 32).x;
  lsv $v06, 0, 40, $t0                               ## L:661  |     *9 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v01, $v03.e0                          ## L:662  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v01, $v04.e0                          ## L:663  |     10 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v02, $v05.e0                          ## L:664  |     11 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v02, $v06.e0                          ## L:665  |    *13 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v07, COP2_ACC_LO                             ## L:666  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:667  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:668  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:669  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:670  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:671  |     24 | ramp += 32;
  vxor $v22, $v00, $v00.v                            ## L:730  |      ^ | depthPassed = VZERO ^ VZERO;
PrepareFog:
  addiu $t0, $zero, 3474                             ## L:736  |      ^ | u32 plane = 0xD90 + 2;
  addiu $t1, $zero, 576                              ## L:737  |      2 | u32 ramp = 0x240;
  lqv $v01, 0, 96, $zero                             ## L:655  |      3 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:656  |      4 | vec16 laneY = load(ZERO, 0x070);
  lsv $v03, 0, 16, $t0                               ## L:658  |      5 | acrossLow.x = load(plane, 16).x;
  lsv $v04, 0, 24, $t0                               ## L:659  |      6 | acrossHigh.x = load(plane, 24).x;
  lsv $v05, 0, 32, $t0                               ## L:660  |      7 | downLow.x = load(plane, 32).x;
  lsv $v06, 0, 40, $t0                               ## L:661  |     *9 | downHigh.x = load(plane, 40).x;
  vmudm $v29, $v01, $v03.e0                          ## L:662  |      ^ | VTEMP = laneX:sint * acrossLow:ufract.x;
  vmadh $v29, $v01, $v04.e0                          ## L:663  |     10 | VTEMP = laneX:sint +* acrossHigh.x;
  vmadm $v29, $v02, $v05.e0                          ## L:664  |     11 | VTEMP = laneY:sint +* downLow:ufract.x;
  vmadh $v29, $v02, $v06.e0                          ## L:665  |    *13 | VTEMP = laneY:sint +* downHigh.x;
  vsar $v07, COP2_ACC_LO                             ## L:666  |     14 | low = get_acc_low();
  vsar $v08, COP2_ACC_MD                             ## L:667  |  ***18 | high = get_acc_mid();
  sqv $v07, 0, 0, $t1                                ## L:668  |      ^ | store(low, ramp, 0);
  sqv $v08, 0, 16, $t1                               ## L:669  |  ***22 | store(high, ramp, 16);
  addiu $t0, $t0, 2                                  ## L:670  |     23 | plane += 2;
  addiu $t1, $t1, 32                                 ## L:671  |     24 | ramp += 32;
PrefetchFirst:
  addiu $s0, $zero, 3572                             ## L:764  |      ^ | strip = 0xE00 - 12;
  addiu $s1, $zero, 2016                             ## L:765  |      2 | pixels = 0x7E0;
  lw $s6, 12($s0)                                    ## L:744  |      3 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:745  |    **6 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:746  |      7 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:747  |      8 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:749  |    *10 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:750  |     11 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:751  |     12 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:752  |     13 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:375  |     14 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *16 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:224  |     17 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:225  |     18 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:226  |   **21 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:755  |     22 | near += 256;
  addu $t4, $s6, $t2                                 ## L:756  |     23 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:375  |     24 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *26 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:224  |     27 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:225  |     28 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:226  |   **31 | set_dma_read(length);
EnterStrip:
  addiu $s0, $s0, 12                                 ## L:787  |      ^ | strip += 12;
  addiu $t0, $s0, 4                                  ## L:789  |      2 | u32 bytes = strip + 4;
  lqv $v10, 0, 240, $zero                            ## L:773  |      3 | vec16 mode = load(ZERO, 0x0F0);
  lpv $v07, 0, 0, $t0                                ## L:774  |      4 | record = load_vec_s8(bytes, 0);
  lsv $v08, 0, 2, $t0                                ## L:775  |   ***8 | x.x = load(bytes, 2).x;
  vmudl $v09, $v07, $v10.e5                          ## L:777  |      ^ | asm_op("vmudl", y, record, mode.Y);
  xori $s1, $s1, 3584                                ## L:792  |      9 | pixels ^= 0xE00;
  or $v0, $zero, $s6                                 ## L:793  |     10 | address = nextAddress;
  or $v1, $zero, $s7                                 ## L:794  |     11 | shape = nextShape;
  lw $s6, 12($s0)                                    ## L:744  |     12 | nextAddress = load(strip, 12);
  srl $t0, $s6, 24                                   ## L:745  |   **15 | u32 bytes = nextAddress >> 24;
  lw $t1, 304($zero)                                 ## L:746  |     16 | u32 wholeRows = load(ZERO, 0x130);
  lw $t2, 308($zero)                                 ## L:747  |     17 | u32 toDepth = load(ZERO, 0x134);
  addu $s7, $t1, $t0                                 ## L:749  |    *19 | nextShape = wholeRows + bytes;
  sll $t0, $t0, 20                                   ## L:750  |     20 | bytes <<= 20;
  subu $s7, $s7, $t0                                 ## L:751  |     21 | nextShape -= bytes;
  xori $t3, $s1, 3584                                ## L:752  |     22 | u32 near = pixels ^ 0xE00;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:375  |     23 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *25 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:224  |     26 | set_dma_addr_rsp(near);
  mtc0 $s6, COP0_DMA_RAMADDR                         ## L:225  |     27 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:226  |   **30 | set_dma_read(length);
  addiu $t3, $t3, 256                                ## L:755  |     31 | near += 256;
  addu $t4, $s6, $t2                                 ## L:756  |     32 | u32 far = nextAddress + toDepth;
  mfc0 $t5, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t5, $zero, AwaitDma                           ## L:375  |     33 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *35 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t3, COP0_DMA_SPADDR                          ## L:224  |     36 | set_dma_addr_rsp(near);
  mtc0 $t4, COP0_DMA_RAMADDR                         ## L:225  |     37 | set_dma_addr_rdram(far);
  mtc0 $s7, COP0_DMA_READ                            ## L:226  |   **40 | set_dma_read(length);
  srl $t0, $v0, 24                                   ## L:797  |     41 | u32 rowBytes = address >> 24;
  lbu $t1, 7($s0)                                    ## L:798  |     42 | u8 phase = load(strip, 7);
  lbu $t2, 10($s0)                                   ## L:799  |     43 | u8 blockBytes = load(strip, 10);
  lbu $t3, 11($s0)                                   ## L:800  |     44 | u8 pair = load(strip, 11);
  andi $t1, $t1, 3                                   ## L:801  |     45 | phase &= 3;
  addu $t1, $t1, $t1                                 ## L:802  |     46 | phase += phase;
  addu $s2, $s1, $t1                                 ## L:803  |     47 | upperRow = pixels + phase;
  addu $s3, $s2, $t0                                 ## L:804  |     48 | lowerRow = upperRow + rowBytes;
  addu $s4, $s2, $t2                                 ## L:805  |     49 | lastBlock = upperRow + blockBytes;
  andi $t3, $t3, 1                                   ## L:806  |     50 | pair &= 1;
  sll $t3, $t3, 5                                    ## L:807  |     51 | pair <<= 5;
  addu $t3, $t3, $t1                                 ## L:808  |     52 | pair += phase;
  ldv $v28, 0, 320, $t3                              ## L:809  |     53 | dither.xyzw = load(pair, 0x140).xyzw;
  ldv $v28, 8, 336, $t3                              ## L:810  |     54 | dither.XYZW = load(pair, 0x150).xyzw;
  lqv $v10, 0, 80, $zero                             ## L:813  |     55 | vec16 laneColumns = load(ZERO, 0x050);
  vaddc $v19, $v10, $v07.h0                          ## L:814  |  ***59 | column = laneColumns + record.xxxxXXXX;
  vadd $v29, $v00, $v00.v                            ## L:816  |     60 | VTEMP:sint = VZERO + VZERO;
  vor $v20, $v00, $v07.h1                            ## L:817  |     61 | width = record.yyyyYYYY;
  lqv $v11, 0, 32, $zero                             ## L:818  |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v11.v                           ## L:820  |  ***65 | VTEMP = startLow * ones;
  vmadh $v29, $v02, $v11.v                           ## L:821  |     66 | VTEMP = startHigh:sint +* ones;
  vmadn $v29, $v03, $v08.e0                          ## L:822  |     67 | VTEMP = dxLow +* x.x;
  vmadh $v29, $v04, $v08.e0                          ## L:823  |     68 | VTEMP = dxHigh:sint +* x.x;
  vmadn $v29, $v05, $v09.e7                          ## L:824  |     69 | VTEMP = dyLow +* y.W;
  vmadh $v29, $v06, $v09.e7                          ## L:825  |     70 | VTEMP = dyHigh:sint +* y.W;
  vsar $v17, COP2_ACC_LO                             ## L:826  |     71 | shadeLow = get_acc_low();
  vsar $v18, COP2_ACC_MD                             ## L:827  |     72 | shadeHigh = get_acc_mid();
LeadIn:
  lqv $v01, 0, 240, $zero                            ## L:835  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  vor $v20, $v00, $v01.e7                            ## L:836  |   ***5 | width = mode.W;
  addiu $s2, $zero, 2016                             ## L:837  |      ^ | upperRow = 0x7E0;
  addiu $s3, $zero, 2016                             ## L:838  |      6 | lowerRow = 0x7E0;
  addiu $s4, $zero, 2040                             ## L:839  |      7 | lastBlock = 0x7E0 + 24;
BeginBlock:
  addiu $s2, $s2, 8                                  ## L:846  |      ^ | upperRow += 8;
  addiu $s3, $s3, 8                                  ## L:847  |      2 | lowerRow += 8;
IfMoreBlocks:
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  bne $s2, $s4, Linked                               ## L:854  |      1 | if(upperRow != lastBlock) goto Linked;
  nop                                                ## L:854  |     *3 | if(upperRow != lastBlock) goto Linked;
WriteColorBack:
  mfc0 $t0, COP0_DMA_FULL # inline-ASM               ## L:374  |      ^ | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t0, $zero, AwaitDma                           ## L:375  |      1 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *3 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s1, COP0_DMA_SPADDR                          ## L:231  |      4 | set_dma_addr_rsp(near);
  mtc0 $v0, COP0_DMA_RAMADDR                         ## L:232  |      5 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:233  |    **8 | set_dma_write(length);
IfDepthIsMasked:
  lw $t0, 312($zero)                                 ## L:867  |      ^ | u32 writes = load(ZERO, 0x138);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  beq $t0, $zero, Linked                             ## L:869  |    **4 | if(writes == 0) goto Linked;
  nop                                                ## L:869  |     *6 | if(writes == 0) goto Linked;
WriteDepthBack:
  lw $t0, 308($zero)                                 ## L:875  |      ^ | u32 far = load(ZERO, 0x134);
  addiu $t1, $s1, 256                                ## L:876  |      2 | u32 near = pixels + 256;
  addu $t0, $t0, $v0                                 ## L:877  |     *4 | far += address;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:231  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:232  |      9 | set_dma_addr_rdram(far);
  mtc0 $v1, COP0_DMA_WRITE                           ## L:233  |   **12 | set_dma_write(length);
IfLeadIn:
  addiu $t0, $zero, 3572                             ## L:885  |      ^ | u32 first = 0xE00 - 12;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  beq $s0, $t0, Linked                               ## L:887  |      2 | if(strip == first) goto Linked;
  nop                                                ## L:887  |     *4 | if(strip == first) goto Linked;
IfMoreStrips:
  lhu $t0, 158($zero)                                ## L:893  |      ^ | u16 last = load(ZERO, 0x09E);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $s0, $t0, Linked                               ## L:895  |    **4 | if(strip != last) goto Linked;
  nop                                                ## L:895  |     *6 | if(strip != last) goto Linked;
CountAlphaFailures:
  vsub $v01, $v22, $v21.v                            ## L:913  |      ^ | failed:sint = depthPassed - written;
  addiu $t0, $zero, 208                              ## L:914  |      ^ | u32 total = 0x0D0;
  lqv $v02, 0, 0, $t0                                ## L:901  |      2 | vec16 low = load(total, 0);
  lqv $v03, 0, 16, $t0                               ## L:902  |   ***6 | vec16 high = load(total, 16);
  vaddc $v02, $v02, $v01.v                           ## L:903  |      ^ | low += count;
  vadd $v03, $v03, $v00.v                            ## L:904  |  ***10 | high:sint += VZERO;
  sqv $v02, 0, 0, $t0                                ## L:905  |      ^ | store(low, total, 0);
  sqv $v03, 0, 16, $t0                               ## L:906  |  ***14 | store(high, total, 16);
EndPacket:
  addiu $t0, $zero, 176                              ## L:921  |      ^ | u32 total = 0x0B0;
  lqv $v01, 0, 0, $t0                                ## L:901  |      2 | vec16 low = load(total, 0);
  lqv $v02, 0, 16, $t0                               ## L:902  |   ***6 | vec16 high = load(total, 16);
  vaddc $v01, $v01, $v21.v                           ## L:903  |      ^ | low += count;
  vadd $v02, $v02, $v00.v                            ## L:904  |  ***10 | high:sint += VZERO;
  sqv $v01, 0, 0, $t0                                ## L:905  |      ^ | store(low, total, 0);
  sqv $v02, 0, 16, $t0                               ## L:906  |  ***14 | store(high, total, 16);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j NextPacket                                       ## L:924  |     15 | goto NextPacket;
  nop                                                ## L:924  |    *17 | goto NextPacket;
Always:
  j Linked                                           ## L:930  |      ^ | goto Linked;
  nop                                                ## L:930  |     *3 | goto Linked;
BeginOutline:
  addiu $s0, $zero, 3584                             ## L:951  |      ^ | strip = 0xE00;
  lqv $v01, 0, 0, $s0                                ## L:952  |      2 | vec16 part = load(strip, 0);
  sqv $v01, 0, 416, $zero                            ## L:953  |   ***6 | store(part, ZERO, 0x1A0);
  lqv $v01, 0, 16, $s0                               ## L:954  |      7 | part = load(strip, 16);
  sqv $v01, 0, 432, $zero                            ## L:955  |  ***11 | store(part, ZERO, 0x1B0);
  lqv $v01, 0, 32, $s0                               ## L:956  |     12 | part = load(strip, 32);
  sqv $v01, 0, 448, $zero                            ## L:957  |  ***16 | store(part, ZERO, 0x1C0);
  lhu $s4, 158($zero)                                ## L:958  |     17 | lastBlock:u16 = load(ZERO, 0x09E);
  addiu $s4, $s4, 13                                 ## L:959  |   **20 | lastBlock += 13;
  lqv $v02, 0, 16, $zero                             ## L:961  |     21 | vec16 more = load(ZERO, 0x010);
  lqv $v03, 0, 32, $zero                             ## L:962  |     22 | vec16 ones = load(ZERO, 0x020);
  lqv $v04, 0, 96, $zero                             ## L:963  |     23 | vec16 laneX = load(ZERO, 0x060);
  lqv $v05, 0, 112, $zero                            ## L:964  |     24 | vec16 laneY = load(ZERO, 0x070);
  vmudn $v29, $v05, $v02.e0                          ## L:966  |  ***28 | VTEMP = laneY * more.x;
  vmadn $v19, $v04, $v03.v                           ## L:967  |     29 | column = laneX +* ones;
  vxor $v20, $v00, $v00.v                            ## L:968  |     30 | width = VZERO ^ VZERO;
  vxor $v17, $v00, $v00.v                            ## L:969  |     31 | shadeLow = VZERO ^ VZERO;
OutlineStrips:
  addiu $t0, $s0, 4                                  ## L:1044 |      ^ | u32 words = strip + 4;
  vadd $v05, $v19, $v19.v                            ## L:1047 |      ^ | row:sint = column + column;
  lqv $v08, 0, 432, $zero                            ## L:976  |      2 | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:977  |      3 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:978  |    **6 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:980  |      ^ | inside = max(row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:981  |  ***10 | inside = min(inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:984  |     11 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:985  |     12 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:986  |    *14 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:987  |     15 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:988  |     16 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:989  |     17 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:990  |     18 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:991  |     19 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:992  |     20 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:993  |     21 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:994  |     22 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:995  |     23 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:996  |     24 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:997  |     25 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:998  |     26 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:999  |     27 | above = inside < lower.X ? above : below;
  vmrg $v13, $v13, $v14                              ## L:999  |   **30 | above = inside < lower.X ? above : below;
  lqv $v15, 0, 0, $zero                              ## L:1000 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:1002 |  ***34 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:1003 |     35 | asm_op("vmudl", above, above, numbers.y);
  vlt $v01, $v12, $v13                               ## L:1004 |  ***39 | left = min(long, above);
  vge $v04, $v12, $v13                               ## L:1005 |     40 | right = max(long, above);
  vsub $v06, $v04, $v01.v                            ## L:1006 |  ***44 | length:sint = right - left;
  veq $v29, $v11, $v05                               ## L:1007 |     45 | length = inside == row ? length : VZERO;
  vmrg $v06, $v06, $v00                              ## L:1007 |   **48 | length = inside == row ? length : VZERO;
  lqv $v08, 0, 32, $zero                             ## L:1050 |      ^ | vec16 ones = load(ZERO, 0x020);
  vor $v05, $v05, $v08.v                             ## L:1051 |  ***52 | row |= ones;
  lqv $v08, 0, 432, $zero                            ## L:976  |      ^ | vec16 lower = load(ZERO, 0x1B0);
  lqv $v09, 0, 416, $zero                            ## L:977  |     53 | vec16 edges = load(ZERO, 0x1A0);
  lqv $v10, 0, 32, $zero                             ## L:978  |   **56 | vec16 ones = load(ZERO, 0x020);
  vge $v11, $v05, $v08.e5                            ## L:980  |      ^ | inside = max(row, lower.Y);
  vlt $v11, $v11, $v08.e6                            ## L:981  |  ***60 | inside = min(inside, lower.Z);
  vmudm $v29, $v10, $v09.e1                          ## L:984  |     61 | asm_op("vmudm", VTEMP, ones, edges.y);
  vmadh $v29, $v10, $v09.e0                          ## L:985  |     62 | asm_op("vmadh", VTEMP, ones, edges.x);
  vmadm $v29, $v11, $v09.e3                          ## L:986  |    *64 | asm_op("vmadm", VTEMP, inside, edges.w);
  vmadh $v29, $v11, $v09.e2                          ## L:987  |     65 | asm_op("vmadh", VTEMP, inside, edges.z);
  vsar $v12, COP2_ACC_MD                             ## L:988  |     66 | long = get_acc_mid();
  vmudm $v29, $v10, $v09.e5                          ## L:989  |     67 | asm_op("vmudm", VTEMP, ones, edges.Y);
  vmadh $v29, $v10, $v09.e4                          ## L:990  |     68 | asm_op("vmadh", VTEMP, ones, edges.X);
  vmadm $v29, $v11, $v09.e7                          ## L:991  |     69 | asm_op("vmadm", VTEMP, inside, edges.W);
  vmadh $v29, $v11, $v09.e6                          ## L:992  |     70 | asm_op("vmadh", VTEMP, inside, edges.Z);
  vsar $v13, COP2_ACC_MD                             ## L:993  |     71 | above = get_acc_mid();
  vmudm $v29, $v10, $v08.e1                          ## L:994  |     72 | asm_op("vmudm", VTEMP, ones, lower.y);
  vmadh $v29, $v10, $v08.e0                          ## L:995  |     73 | asm_op("vmadh", VTEMP, ones, lower.x);
  vmadm $v29, $v11, $v08.e3                          ## L:996  |     74 | asm_op("vmadm", VTEMP, inside, lower.w);
  vmadh $v29, $v11, $v08.e2                          ## L:997  |     75 | asm_op("vmadh", VTEMP, inside, lower.z);
  vsar $v14, COP2_ACC_MD                             ## L:998  |     76 | below = get_acc_mid();
  vlt $v29, $v11, $v08.e4                            ## L:999  |     77 | above = inside < lower.X ? above : below;
  vmrg $v13, $v13, $v14                              ## L:999  |   **80 | above = inside < lower.X ? above : below;
  lqv $v15, 0, 0, $zero                              ## L:1000 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v12, $v12, $v15.e1                          ## L:1002 |  ***84 | asm_op("vmudl", long, long, numbers.y);
  vmudl $v13, $v13, $v15.e1                          ## L:1003 |     85 | asm_op("vmudl", above, above, numbers.y);
  vlt $v02, $v12, $v13                               ## L:1004 |  ***89 | left = min(long, above);
  vge $v03, $v12, $v13                               ## L:1005 |     90 | right = max(long, above);
  vsub $v07, $v03, $v02.v                            ## L:1006 |  ***94 | length:sint = right - left;
  veq $v29, $v11, $v05                               ## L:1007 |     95 | length = inside == row ? length : VZERO;
  vmrg $v07, $v07, $v00                              ## L:1007 |   **98 | length = inside == row ? length : VZERO;
  vge $v04, $v04, $v03                               ## L:1054 |     99 | last = max(last, x);
  vlt $v03, $v01, $v02                               ## L:1055 |    100 | x = min(upper, lowerSpan);
  lqv $v08, 0, 0, $zero                              ## L:1013 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:1014 |    101 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:1015 |  **104 | vec16 place = load(ZERO, 0x1C0);
  vsub $v01, $v03, $v01.v                            ## L:1016 |      ^ | left:sint = x - left;
  vmudn $v29, $v09, $v10.e6                          ## L:1017 | ***108 | VTEMP = ones * place.Z;
  vmadn $v29, $v06, $v09.v                           ## L:1018 |    109 | VTEMP = length +* ones;
  vmadn $v01, $v01, $v08.e1                          ## L:1019 |    110 | left = left +* numbers.y;
  vadd $v20, $v20, $v06.v                            ## L:1020 |    111 | width:sint += length;
  lqv $v08, 0, 0, $zero                              ## L:1013 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v09, 0, 32, $zero                             ## L:1014 |    112 | vec16 ones = load(ZERO, 0x020);
  lqv $v10, 0, 448, $zero                            ## L:1015 |    113 | vec16 place = load(ZERO, 0x1C0);
  vsub $v02, $v03, $v02.v                            ## L:1016 |      ^ | left:sint = x - left;
  vmudn $v29, $v09, $v10.e6                          ## L:1017 | ***117 | VTEMP = ones * place.Z;
  vmadn $v29, $v07, $v09.v                           ## L:1018 |    118 | VTEMP = length +* ones;
  vmadn $v02, $v02, $v08.e1                          ## L:1019 |    119 | left = left +* numbers.y;
  vadd $v20, $v20, $v07.v                            ## L:1020 |    120 | width:sint += length;
  lqv $v05, 0, 448, $zero                            ## L:1059 |      ^ | vec16 place = load(ZERO, 0x1C0);
  vadd $v07, $v03, $v05.e4                           ## L:1061 | ***124 | low:sint = x + place.X;
  lqv $v09, 0, 64, $zero                             ## L:1026 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v09                               ## L:1028 | ***128 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v10, $v01, $v07.q0                           ## L:1028 |    129 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v09                               ## L:1029 |    130 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v11, $v07, $v01.q1                           ## L:1029 |  **133 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v10, 0, 0, $t0                                ## L:1030 |      ^ | store(even.xy, first, 0);
  slv $v10, 4, 24, $t0                               ## L:1031 |    134 | store(even.zw, first, 24);
  slv $v10, 8, 48, $t0                               ## L:1032 |    135 | store(even.XY, first, 48);
  slv $v10, 12, 72, $t0                              ## L:1033 |    136 | store(even.ZW, first, 72);
  slv $v11, 0, 12, $t0                               ## L:1034 |    137 | store(odd.xy, first, 12);
  slv $v11, 4, 36, $t0                               ## L:1035 |    138 | store(odd.zw, first, 36);
  slv $v11, 8, 60, $t0                               ## L:1036 |    139 | store(odd.XY, first, 60);
  slv $v11, 12, 84, $t0                              ## L:1037 |    140 | store(odd.ZW, first, 84);
  lqv $v09, 0, 16, $zero                             ## L:1065 |    141 | vec16 more = load(ZERO, 0x010);
  lqv $v10, 0, 32, $zero                             ## L:1066 |    142 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 240, $zero                            ## L:1067 | ***146 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v04, $v04, $v10.v                            ## L:1068 |      ^ | last:sint -= ones;
  vge $v04, $v04, $v03                               ## L:1069 | ***150 | last = max(last, x);
  vsub $v07, $v04, $v03.v                            ## L:1070 | ***154 | low:sint = last - x;
  vand $v07, $v07, $v05.e7                           ## L:1071 | ***158 | low &= place.W;
  vmudn $v29, $v19, $v10.v                           ## L:1072 |    159 | VTEMP = column * ones;
  vmadn $v29, $v10, $v05.e3                          ## L:1073 |    160 | VTEMP = ones +* place.w;
  vmadn $v07, $v07, $v11.e5                          ## L:1074 |   *162 | low = low +* mode.Y;
  addiu $t0, $s0, 8                                  ## L:1075 |      ^ | words = strip + 8;
  lqv $v12, 0, 64, $zero                             ## L:1026 |    163 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v12                               ## L:1028 | ***167 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v13, $v02, $v07.q0                           ## L:1028 |    168 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v12                               ## L:1029 |    169 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v14, $v07, $v02.q1                           ## L:1029 |  **172 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v13, 0, 0, $t0                                ## L:1030 |      ^ | store(even.xy, first, 0);
  slv $v13, 4, 24, $t0                               ## L:1031 |    173 | store(even.zw, first, 24);
  slv $v13, 8, 48, $t0                               ## L:1032 |    174 | store(even.XY, first, 48);
  slv $v13, 12, 72, $t0                              ## L:1033 |    175 | store(even.ZW, first, 72);
  slv $v14, 0, 12, $t0                               ## L:1034 |    176 | store(odd.xy, first, 12);
  slv $v14, 4, 36, $t0                               ## L:1035 |    177 | store(odd.zw, first, 36);
  slv $v14, 8, 60, $t0                               ## L:1036 |    178 | store(odd.XY, first, 60);
  slv $v14, 12, 84, $t0                              ## L:1037 |    179 | store(odd.ZW, first, 84);
  lqv $v12, 0, 432, $zero                            ## L:1080 |    180 | vec16 lower = load(ZERO, 0x1B0);
  vand $v03, $v03, $v05.e7                           ## L:1081 |      ^ | x &= place.W;
  vand $v04, $v04, $v05.e7                           ## L:1082 |    181 | last &= place.W;
  vsub $v04, $v04, $v03.v                            ## L:1083 | ***185 | last:sint -= x;
  vadd $v04, $v04, $v09.e0                           ## L:1084 | ***189 | last:sint += more.x;
  vlt $v08, $v19, $v12.e7                            ## L:1085 |    190 | pair = min(column, lower.W);
  veq $v29, $v08, $v19                               ## L:1086 | ***194 | low = pair == column ? last : VZERO;
  vmrg $v07, $v04, $v00                              ## L:1086 |    195 | low = pair == column ? last : VZERO;
  vmrg $v04, $v04, $v09.e0                           ## L:1087 |    196 | last = select(last, more.x);
  vadd $v17, $v17, $v07.v                            ## L:1088 |  **199 | shadeLow:sint += low;
  vmudm $v29, $v10, $v05.e1                          ## L:1090 |    200 | asm_op("vmudm", VTEMP, ones, place.y);
  vmadh $v29, $v10, $v05.e0                          ## L:1091 |    201 | asm_op("vmadh", VTEMP, ones, place.x);
  vmadm $v29, $v08, $v05.e2                          ## L:1092 |    202 | asm_op("vmadm", VTEMP, pair, place.z);
  vmadm $v29, $v03, $v10                             ## L:1093 |    203 | asm_op("vmadm", VTEMP, x, ones);
  vmadm $v29, $v03, $v10                             ## L:1094 |    204 | asm_op("vmadm", VTEMP, x, ones);
  vmadh $v29, $v04, $v11.e5                          ## L:1095 |    205 | asm_op("vmadh", VTEMP, last, mode.Y);
  vsar $v06, COP2_ACC_MD                             ## L:1096 |    206 | high = get_acc_mid();
  vsar $v07, COP2_ACC_LO                             ## L:1097 |    207 | low = get_acc_low();
  lqv $v13, 0, 64, $zero                             ## L:1026 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v13                               ## L:1028 | ***211 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vmrg $v14, $v06, $v07.q0                           ## L:1028 |    212 | even = VZERO < evens ? high : low.xxzzXXZZ;
  vge $v29, $v00, $v13                               ## L:1029 |    213 | odd = VZERO >= evens ? low : high.yywwYYWW;
  vmrg $v15, $v07, $v06.q1                           ## L:1029 |  **216 | odd = VZERO >= evens ? low : high.yywwYYWW;
  slv $v14, 0, 0, $s0                                ## L:1030 |      ^ | store(even.xy, first, 0);
  slv $v14, 4, 24, $s0                               ## L:1031 |    217 | store(even.zw, first, 24);
  slv $v14, 8, 48, $s0                               ## L:1032 |    218 | store(even.XY, first, 48);
  slv $v14, 12, 72, $s0                              ## L:1033 |    219 | store(even.ZW, first, 72);
  slv $v15, 0, 12, $s0                               ## L:1034 |    220 | store(odd.xy, first, 12);
  slv $v15, 4, 36, $s0                               ## L:1035 |    221 | store(odd.zw, first, 36);
  slv $v15, 8, 60, $s0                               ## L:1036 |    222 | store(odd.XY, first, 60);
  slv $v15, 12, 84, $s0                              ## L:1037 |    223 | store(odd.ZW, first, 84);
  vadd $v19, $v19, $v09.e5                           ## L:1100 |      ^ | column:sint += more.Y;
  addiu $s0, $s0, 96                                 ## L:1101 |    224 | strip += 96;
IfMoreOutline:
  sltu $t0, $s0, $s4                                 ## L:1109 |      ^ | asm_op("sltu", isShort, strip, lastBlock);
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  bne $t0, $zero, Linked                             ## L:1111 |      2 | if(isShort != 0) goto Linked;
  nop                                                ## L:1111 |     *4 | if(isShort != 0) goto Linked;
EndOutline:
  lqv $v01, 0, 448, $zero                            ## L:1118 |      ^ | vec16 place = load(ZERO, 0x1C0);
  lqv $v02, 0, 64, $zero                             ## L:1119 |   ***5 | vec16 evens = load(ZERO, 0x040);
  vmudn $v17, $v17, $v01.e5                          ## L:1121 |      ^ | shadeLow *= place.Y;
  vadd $v20, $v20, $v20.q1                           ## L:1122 |      6 | width:sint += width.yywwYYWW;
  vadd $v17, $v17, $v17.q0                           ## L:1123 |    **9 | shadeLow:sint += shadeLow.xxzzXXZZ;
  vlt $v29, $v00, $v02                               ## L:1124 |     10 | sums = VZERO < evens ? width : shadeLow;
  vmrg $v03, $v20, $v17                              ## L:1124 |   **13 | sums = VZERO < evens ? width : shadeLow;
  addiu $t0, $zero, 384                              ## L:1125 |      ^ | u32 total = 0x180;
  lqv $v04, 0, 0, $t0                                ## L:901  |     14 | vec16 low = load(total, 0);
  lqv $v05, 0, 16, $t0                               ## L:902  |  ***18 | vec16 high = load(total, 16);
  vaddc $v04, $v04, $v03.v                           ## L:903  |      ^ | low += count;
  vadd $v05, $v05, $v00.v                            ## L:904  |  ***22 | high:sint += VZERO;
  sqv $v04, 0, 0, $t0                                ## L:905  |      ^ | store(low, total, 0);
  sqv $v05, 0, 16, $t0                               ## L:906  |  ***26 | store(high, total, 16);
PrepareTexturing:
  addiu $t0, $zero, 3360                             ## L:1191 |      ^ | u32 plane = 0xD20;
  lqv $v01, 0, 16, $zero                             ## L:1193 |      2 | vec16 more = load(ZERO, 0x010);
  lqv $v02, 0, 32, $zero                             ## L:1194 |      3 | vec16 ones = load(ZERO, 0x020);
  ldv $v03, 0, 24, $t0                               ## L:1196 |      4 | low.xyzw = load(plane, 24).xyzw;
  ldv $v04, 0, 32, $t0                               ## L:1197 |      5 | middle.xyzw = load(plane, 32).xyzw;
  ldv $v06, 0, 40, $t0                               ## L:1198 |    **8 | dxHigh.xyzw = load(plane, 40).xyzw;
  vmudn $v29, $v03, $v01.e0                          ## L:1199 |      ^ | VTEMP = low * more.x;
  vmadh $v29, $v04, $v01.e0                          ## L:1200 |      9 | VTEMP = middle:sint +* more.x;
  vsar $v03, COP2_ACC_LO                             ## L:1146 |     10 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1147 |     11 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1148 |     12 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1149 |   **15 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1150 |     16 | high:sint += high;
  vmudn $v29, $v06, $v01.e0                          ## L:1202 |     17 | VTEMP = dxHigh * more.x;
  vmadn $v05, $v05, $v02.v                           ## L:1203 |   **20 | high = high +* ones;
  vor $v04, $v04, $v01.e1                            ## L:1204 |     21 | middle |= more.y;
  vnor $v05, $v05, $v00.v                            ## L:1205 |   **24 | high = ~high;
  sqv $v03, 0, 784, $zero                            ## L:1206 |      ^ | store(low, ZERO, 0x310);
  sqv $v04, 0, 800, $zero                            ## L:1207 |     25 | store(middle, ZERO, 0x320);
  sqv $v05, 0, 816, $zero                            ## L:1208 |   **28 | store(high, ZERO, 0x330);
  addiu $t1, $zero, 640                              ## L:1210 |     29 | u32 ramp = 0x280;
  lqv $v01, 0, 96, $zero                             ## L:1156 |     30 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1157 |     31 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1161 |     32 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1162 |     33 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1163 |     34 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1164 |    *36 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1165 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1166 |     37 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1167 |     38 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1168 |    *40 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:1146 |     41 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1147 |     42 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1148 |     43 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1149 |   **46 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1150 |     47 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1171 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1172 |  ***51 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1173 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1174 |  ***55 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1175 |     56 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1176 |     57 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1177 |   **60 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1178 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1179 |     61 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1180 |   **64 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1181 |     65 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1182 |  ***69 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1183 |     70 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1184 |     71 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:1156 |     72 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1157 |     73 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1161 |     74 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1162 |     75 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1163 |     76 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1164 |    *78 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1165 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1166 |     79 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1167 |     80 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1168 |    *82 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:1146 |     83 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1147 |     84 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1148 |     85 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1149 |   **88 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1150 |     89 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1171 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1172 |  ***93 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1173 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1174 |  ***97 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1175 |     98 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1176 |     99 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1177 |  **102 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1178 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1179 |    103 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1180 |  **106 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1181 |    107 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1182 | ***111 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1183 |    112 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1184 |    113 | ramp += 48;
  lqv $v01, 0, 96, $zero                             ## L:1156 |    114 | vec16 laneX = load(ZERO, 0x060);
  lqv $v02, 0, 112, $zero                            ## L:1157 |    115 | vec16 laneY = load(ZERO, 0x070);
  lsv $v06, 0, 24, $t0                               ## L:1161 |    116 | dx.x = load(plane, 24).x;
  lsv $v08, 0, 32, $t0                               ## L:1162 |    117 | dxMiddle.x = load(plane, 32).x;
  lsv $v07, 0, 48, $t0                               ## L:1163 |    118 | dy.x = load(plane, 48).x;
  lsv $v09, 0, 56, $t0                               ## L:1164 |   *120 | dyMiddle.x = load(plane, 56).x;
  vmudm $v29, $v01, $v06.e0                          ## L:1165 |      ^ | VTEMP = laneX:sint * dx:ufract.x;
  vmadh $v29, $v01, $v08.e0                          ## L:1166 |    121 | VTEMP = laneX:sint +* dxMiddle.x;
  vmadm $v29, $v02, $v07.e0                          ## L:1167 |    122 | VTEMP = laneY:sint +* dy:ufract.x;
  vmadh $v29, $v02, $v09.e0                          ## L:1168 |   *124 | VTEMP = laneY:sint +* dyMiddle.x;
  vsar $v03, COP2_ACC_LO                             ## L:1146 |    125 | low = get_acc_low();
  vsar $v04, COP2_ACC_MD                             ## L:1147 |    126 | middle = get_acc_mid();
  vsar $v05, COP2_ACC_HI                             ## L:1148 |    127 | high = get_acc_high();
  vaddc $v29, $v04, $v04.v                           ## L:1149 |  **130 | VTEMP = middle + middle;
  vadd $v05, $v05, $v05.v                            ## L:1150 |    131 | high:sint += high;
  lqv $v08, 0, 16, $zero                             ## L:1171 |      ^ | vec16 more = load(ZERO, 0x010);
  vor $v04, $v04, $v08.e1                            ## L:1172 | ***135 | middle |= more.y;
  sqv $v03, 0, 0, $t1                                ## L:1173 |      ^ | store(low, ramp, 0);
  sqv $v04, 0, 16, $t1                               ## L:1174 | ***139 | store(middle, ramp, 16);
  lqv $v09, 0, 32, $zero                             ## L:1175 |    140 | vec16 ones = load(ZERO, 0x020);
  lsv $v06, 0, 40, $t0                               ## L:1176 |    141 | dx.x = load(plane, 40).x;
  lsv $v07, 0, 64, $t0                               ## L:1177 |  **144 | dy.x = load(plane, 64).x;
  vmudn $v29, $v09, $v09.v                           ## L:1178 |      ^ | VTEMP = ones * ones;
  vmadn $v29, $v01, $v06.e0                          ## L:1179 |    145 | VTEMP = laneX +* dx.x;
  vmadn $v29, $v02, $v07.e0                          ## L:1180 |  **148 | VTEMP = laneY +* dy.x;
  vmadn $v05, $v05, $v09.v                           ## L:1181 |    149 | high = high +* ones;
  sqv $v05, 0, 32, $t1                               ## L:1182 | ***153 | store(high, ramp, 32);
  addiu $t0, $t0, 2                                  ## L:1183 |    154 | plane += 2;
  addiu $t1, $t1, 48                                 ## L:1184 |    155 | ramp += 48;
  addiu $a0, $zero, 3588                             ## L:1215 |    156 | aheadStrip = 0xE00 + 4;
  or $a3, $zero, $zero                               ## L:1216 |    157 | coordinates = 0;
  lw $s5, 3432($zero)                                ## L:1217 |    158 | levelAddress = load(ZERO, 0xD68);
  lw $t9, 3436($zero)                                ## L:1218 |    159 | texelLength = load(ZERO, 0xD6C);
  addiu $a2, $zero, 3040                             ## L:1220 |    160 | texels = 0xBE0;
  sqv $v00, 0, 128, $a2                              ## L:1221 |   *162 | store(VZERO, texels, 128);
  sqv $v00, 0, 144, $a2                              ## L:1222 |    163 | store(VZERO, texels, 144);
EnterStripAhead:
  lqv $v06, 0, 240, $zero                            ## L:773  |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lpv $v05, 0, 0, $a0                                ## L:774  |      2 | record = load_vec_s8(bytes, 0);
  lsv $v01, 0, 2, $a0                                ## L:775  |   ***6 | x.x = load(bytes, 2).x;
  vmudl $v02, $v05, $v06.e5                          ## L:777  |      ^ | asm_op("vmudl", y, record, mode.Y);
  lbu $a1, 6($a0)                                    ## L:1234 |      7 | aheadLeft:u8 = load(aheadStrip, 6);
  addiu $a0, $a0, 12                                 ## L:1235 |      8 | aheadStrip += 12;
  addiu $t0, $zero, 3360                             ## L:1236 |      9 | u32 plane = 0xD20;
  lqv $v05, 0, 32, $zero                             ## L:1237 |     10 | vec16 ones = load(ZERO, 0x020);
  ldv $v06, 0, 0, $t0                                ## L:1241 |     11 | start.xyzw = load(plane, 0).xyzw;
  ldv $v09, 0, 8, $t0                                ## L:1242 |     12 | startMiddle.xyzw = load(plane, 8).xyzw;
  ldv $v07, 0, 24, $t0                               ## L:1243 |     13 | dx.xyzw = load(plane, 24).xyzw;
  ldv $v10, 0, 32, $t0                               ## L:1244 |     14 | dxMiddle.xyzw = load(plane, 32).xyzw;
  ldv $v08, 0, 48, $t0                               ## L:1245 |     15 | dy.xyzw = load(plane, 48).xyzw;
  ldv $v11, 0, 56, $t0                               ## L:1246 |     16 | dyMiddle.xyzw = load(plane, 56).xyzw;
  vmudn $v29, $v06, $v05.v                           ## L:1247 |      ^ | VTEMP = start * ones;
  vmadh $v29, $v09, $v05.v                           ## L:1248 |     17 | VTEMP = startMiddle:sint +* ones;
  vmadn $v29, $v07, $v01.e0                          ## L:1249 |     18 | VTEMP = dx +* x.x;
  vmadh $v29, $v10, $v01.e0                          ## L:1250 |     19 | VTEMP = dxMiddle:sint +* x.x;
  vmadn $v29, $v08, $v02.e7                          ## L:1251 |     20 | VTEMP = dy +* y.W;
  vmadh $v29, $v11, $v02.e7                          ## L:1252 |     21 | VTEMP = dyMiddle:sint +* y.W;
  vsar $v23, COP2_ACC_LO                             ## L:1146 |     22 | low = get_acc_low();
  vsar $v03, COP2_ACC_MD                             ## L:1147 |     23 | middle = get_acc_mid();
  vsar $v04, COP2_ACC_HI                             ## L:1148 |     24 | high = get_acc_high();
  vaddc $v29, $v03, $v03.v                           ## L:1149 |   **27 | VTEMP = middle + middle;
  vadd $v04, $v04, $v04.v                            ## L:1150 |     28 | high:sint += high;
  lqv $v09, 0, 0, $zero                              ## L:1255 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v03, $v09.e4                           ## L:1256 |  ***32 | aheadMiddle = middle & numbers.X;
  ldv $v06, 0, 16, $t0                               ## L:1257 |      ^ | start.xyzw = load(plane, 16).xyzw;
  ldv $v07, 0, 40, $t0                               ## L:1258 |     33 | dx.xyzw = load(plane, 40).xyzw;
  ldv $v08, 0, 64, $t0                               ## L:1259 |   **36 | dy.xyzw = load(plane, 64).xyzw;
  vmudn $v29, $v06, $v05.v                           ## L:1260 |      ^ | VTEMP = start * ones;
  vmadn $v29, $v07, $v01.e0                          ## L:1261 |     37 | VTEMP = dx +* x.x;
  vmadn $v29, $v08, $v02.e7                          ## L:1262 |   **40 | VTEMP = dy +* y.W;
  vmadn $v25, $v04, $v05.v                           ## L:1263 |     41 | aheadHigh = high +* ones;
IfStripAheadEnds:
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  beq $a1, $zero, Linked                             ## L:1270 |      1 | if(aheadLeft == 0) goto Linked;
  nop                                                ## L:1270 |     *3 | if(aheadLeft == 0) goto Linked;
Reciprocal:
  addiu $t0, $zero, 832                              ## L:1290 |      ^ | u32 entries = 0x340;
  lqv $v05, 0, -656, $zero                           ## L:1291 |      2 | vec16 projection = load(ZERO, -656);
  lqv $v06, 0, 752, $zero                            ## L:1293 |      3 | vec16 middle = load(ZERO, 0x2F0);
  lqv $v04, 0, 736, $zero                            ## L:1294 |      4 | fraction = load(ZERO, 0x2E0);
  lqv $v03, 0, 768, $zero                            ## L:1295 |   ***8 | index = load(ZERO, 0x300);
  vaddc $v29, $v04, $v23.e2                          ## L:1296 |      ^ | VTEMP = fraction + aheadLow.z;
  vadd $v06, $v06, $v24.e2                           ## L:1297 |      9 | middle:sint += aheadMiddle.z;
  vadd $v03, $v03, $v25.e2                           ## L:1298 |   **12 | index:sint += aheadHigh.z;
  vaddc $v04, $v06, $v06.v                           ## L:1300 |     13 | fraction = middle + middle;
  vsub $v03, $v03, $v00.v                            ## L:1301 |   **16 | index:sint -= VZERO;
  vand $v04, $v04, $v05.e0                           ## L:1302 |     17 | fraction &= projection.x;
  vadd $v06, $v03, $v03.v                            ## L:1303 |   **20 | middle:sint = index + index;
  sqv $v06, 0, 0, $t0                                ## L:1304 |  ***24 | store(middle, entries, 0);
  lhu $t1, 0($t0)                                    ## L:1310 |     25 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  llv $v06, 0, -52, $t1                              ## L:1310 |   **28 | u16 entry = load(entries, 0); even.xy = load(entry, -52).xy;
  lhu $t1, 4($t0)                                    ## L:1311 |     29 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  llv $v06, 4, -52, $t1                              ## L:1311 |   **32 | entry = load(entries, 4); even.zw = load(entry, -52).xy;
  lhu $t1, 8($t0)                                    ## L:1312 |     33 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  llv $v06, 8, -52, $t1                              ## L:1312 |   **36 | entry = load(entries, 8); even.XY = load(entry, -52).xy;
  lhu $t1, 12($t0)                                   ## L:1313 |     37 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  llv $v06, 12, -52, $t1                             ## L:1313 |   **40 | entry = load(entries, 12); even.ZW = load(entry, -52).xy;
  lhu $t1, 2($t0)                                    ## L:1314 |     41 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  llv $v07, 0, -52, $t1                              ## L:1314 |   **44 | entry = load(entries, 2); odd.xy = load(entry, -52).xy;
  lhu $t1, 6($t0)                                    ## L:1315 |     45 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  llv $v07, 4, -52, $t1                              ## L:1315 |   **48 | entry = load(entries, 6); odd.zw = load(entry, -52).xy;
  lhu $t1, 10($t0)                                   ## L:1316 |     49 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  llv $v07, 8, -52, $t1                              ## L:1316 |   **52 | entry = load(entries, 10); odd.XY = load(entry, -52).xy;
  lhu $t1, 14($t0)                                   ## L:1317 |     53 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  llv $v07, 12, -52, $t1                             ## L:1317 |   **56 | entry = load(entries, 14); odd.ZW = load(entry, -52).xy;
  lqv $v11, 0, 64, $zero                             ## L:1277 |     57 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1278 |  ***61 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1278 |     62 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1279 |     63 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v08, $v07, $v06.q1                           ## L:1279 |     64 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v11, 0, 32, $zero                             ## L:1321 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v12, 0, 0, $zero                              ## L:1322 |  ***68 | vec16 numbers = load(ZERO, 0x000);
  vmudn $v29, $v08, $v11.v                           ## L:1323 |      ^ | VTEMP = next * ones;
  vmadn $v10, $v01, $v12.e0                          ## L:1324 |  ***72 | rise = low +* numbers.x;
  vsub $v09, $v00, $v10.v                            ## L:1325 |  ***76 | fall:sint = VZERO - rise;
  vmudm $v10, $v10, $v04                             ## L:1327 |     77 | asm_op("vmudm", rise, rise, fraction);
  vmudn $v29, $v01, $v11.v                           ## L:1328 |     78 | VTEMP = low * ones;
  vmadn $v01, $v10, $v11.v                           ## L:1329 |   **81 | low = rise +* ones;
  vand $v01, $v01, $v05.e1                           ## L:1331 |  ***85 | low &= projection.y;
  vmudn $v29, $v01, $v12.e0                          ## L:1333 |  ***89 | asm_op("vmudn", VTEMP, low, numbers.x);
  vmadm $v02, $v09, $v03                             ## L:1334 |     90 | asm_op("vmadm", high, fall, index);
Project:
  vaddc $v03, $v01, $v01.v                           ## L:1362 |      ^ | doubleLow = low + low;
  vadd $v04, $v02, $v02.v                            ## L:1363 |      2 | doubleHigh:sint = high + high;
  vsub $v02, $v04, $v02.v                            ## L:1364 |   ***6 | high:sint = doubleHigh - high;
  lqv $v05, 0, 640, $zero                            ## L:1366 |      ^ | vec16 digit0 = load(ZERO, 0x280);
  lqv $v06, 0, 656, $zero                            ## L:1367 |      7 | vec16 digit1 = load(ZERO, 0x290);
  lqv $v07, 0, 672, $zero                            ## L:1368 |   **10 | vec16 digit2 = load(ZERO, 0x2A0);
  vaddc $v05, $v05, $v23.e0                          ## L:1369 |      ^ | digit0 += aheadLow.x;
  vadd $v06, $v06, $v24.e0                           ## L:1370 |     11 | digit1:sint += aheadMiddle.x;
  vadd $v07, $v07, $v25.e0                           ## L:1371 |   **14 | digit2:sint += aheadHigh.x;
  vmudl $v29, $v05, $v03                             ## L:1343 |     15 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1344 |     16 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1345 |     17 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1346 |     18 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1347 |     19 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1348 |     20 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1349 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1350 |     21 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1351 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1353 |  ***25 | VTEMP = ones +* projection.z;
  vmadn $v26, $v05, $v08.v                           ## L:1354 |     26 | out = digit0 +* ones;
  lqv $v05, 0, 688, $zero                            ## L:1374 |      ^ | digit0 = load(ZERO, 0x2B0);
  lqv $v06, 0, 704, $zero                            ## L:1375 |     27 | digit1 = load(ZERO, 0x2C0);
  lqv $v07, 0, 720, $zero                            ## L:1376 |   **30 | digit2 = load(ZERO, 0x2D0);
  vaddc $v05, $v05, $v23.e1                          ## L:1377 |      ^ | digit0 += aheadLow.y;
  vadd $v06, $v06, $v24.e1                           ## L:1378 |     31 | digit1:sint += aheadMiddle.y;
  vadd $v07, $v07, $v25.e1                           ## L:1379 |   **34 | digit2:sint += aheadHigh.y;
  vmudl $v29, $v05, $v03                             ## L:1343 |     35 | asm_op("vmudl", VTEMP, digit0, doubleLow);
  vmadm $v29, $v06, $v03                             ## L:1344 |     36 | asm_op("vmadm", VTEMP, digit1, doubleLow);
  vmadn $v29, $v05, $v04                             ## L:1345 |     37 | asm_op("vmadn", VTEMP, digit0, doubleHigh);
  vmadh $v29, $v06, $v04                             ## L:1346 |     38 | asm_op("vmadh", VTEMP, digit1, doubleHigh);
  vmadh $v29, $v07, $v01                             ## L:1347 |     39 | asm_op("vmadh", VTEMP, digit2, low);
  vsar $v05, COP2_ACC_HI                             ## L:1348 |     40 | digit0 = get_acc_high();
  lqv $v08, 0, 32, $zero                             ## L:1349 |      ^ | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -656, $zero                           ## L:1350 |     41 | vec16 projection = load(ZERO, -656);
  vmudn $v29, $v07, $v02.v                           ## L:1351 |      ^ | VTEMP = digit2 * high;
  vmadn $v29, $v08, $v09.e2                          ## L:1353 |  ***45 | VTEMP = ones +* projection.z;
  vmadn $v27, $v05, $v08.v                           ## L:1354 |     46 | out = digit0 +* ones;
StepAhead:
  lqv $v01, 0, 784, $zero                            ## L:1388 |      ^ | vec16 low = load(ZERO, 0x310);
  lqv $v02, 0, 800, $zero                            ## L:1389 |   ***5 | vec16 middle = load(ZERO, 0x320);
  vaddc $v23, $v23, $v01.v                           ## L:1390 |      ^ | aheadLow += low;
  vadd $v02, $v24, $v02.v                            ## L:1391 |   ***9 | middle:sint = aheadMiddle + middle;
  lqv $v03, 0, 816, $zero                            ## L:1392 |      ^ | vec16 high = load(ZERO, 0x330);
  vaddc $v29, $v02, $v02.v                           ## L:1393 |  ***13 | VTEMP = middle + middle;
  vsub $v25, $v25, $v03.v                            ## L:1394 |     14 | aheadHigh:sint -= high;
  lqv $v04, 0, 0, $zero                              ## L:1395 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v24, $v02, $v04.e4                           ## L:1396 |  ***18 | aheadMiddle = middle & numbers.X;
  addiu $a1, $a1, 65528                              ## L:1397 |      ^ | aheadLeft -= 8;
Confine:
  lqv $v03, 0, -640, $zero                           ## L:1416 |      ^ | vec16 bounds = load(ZERO, -640);
  vge $v01, $v26, $v03.e0                            ## L:1417 |   ***5 | s = max(sCoordinate, bounds.x);
  vge $v02, $v27, $v03.e1                            ## L:1418 |      6 | t = max(tCoordinate, bounds.y);
  vlt $v01, $v01, $v03.e2                            ## L:1419 |    **9 | s = min(s, bounds.z);
  vlt $v02, $v02, $v03.e3                            ## L:1420 |     10 | t = min(t, bounds.w);
KeepFractions:
  addiu $a3, $a3, 32                                 ## L:1427 |      ^ | coordinates += 32;
  andi $a3, $a3, 96                                  ## L:1428 |      2 | coordinates &= 96;
  sqv $v01, 0, 848, $a3                              ## L:1429 |      3 | store(s, coordinates, 0x350);
  sqv $v02, 0, 864, $a3                              ## L:1430 |      4 | store(t, coordinates, 0x360);
AddressTexels:
  lqv $v03, 0, -640, $zero                           ## L:1446 |      ^ | vec16 bounds = load(ZERO, -640);
  vand $v01, $v01, $v03.e4                           ## L:1448 |   ***5 | s &= bounds.X;
  vand $v02, $v02, $v03.e5                           ## L:1449 |      6 | t &= bounds.Y;
  lqv $v06, 0, -656, $zero                           ## L:1450 |      ^ | vec16 projection = load(ZERO, -656);
  vmudl $v02, $v02, $v06.e3                          ## L:1452 |  ***10 | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v06.e4                          ## L:1453 |     11 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadn $v04, $v02, $v06.e5                          ## L:1454 |   **14 | asm_op("vmadn", low, t, projection.Y);
  vsar $v05, COP2_ACC_MD                             ## L:1455 |     15 | high = get_acc_mid();
  lqv $v07, 0, 64, $zero                             ## L:1277 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1278 |  ***19 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v04.q0                           ## L:1278 |     20 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1279 |     21 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v04, $v05.q1                           ## L:1279 |     22 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1437 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1438 |    *24 | store(evenWords, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1439 |    *26 | store(oddWords, next, 144);
Gather:
  lw $t0, 128($a2)                                   ## L:1472 |      ^ | u32 offset = load(texels, 128);
  addu $t0, $t0, $s5                                 ## L:1461 |    **4 | offset += levelAddress;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:375  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $a2, COP0_DMA_SPADDR                          ## L:224  |      8 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |      9 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **12 | set_dma_read(length);
  addiu $t1, $a2, 16                                 ## L:1474 |     13 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  lw $t0, 144($a2)                                   ## L:1474 |     14 | u32 near = texels + 16; offset = load(texels, 144); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **17 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     18 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *20 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |     21 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |     22 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **25 | set_dma_read(length);
  addiu $t1, $a2, 32                                 ## L:1475 |     26 | near = texels + 32;
  xori $sp, $t1, 160                                 ## L:1476 |     27 | arrived = near ^ 0x0A0;
  lw $t0, 132($a2)                                   ## L:1477 |     28 | offset = load(texels, 132); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **31 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     32 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *34 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |     35 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |     36 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **39 | set_dma_read(length);
  addiu $t1, $a2, 48                                 ## L:1478 |     40 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  lw $t0, 148($a2)                                   ## L:1478 |     41 | near = texels + 48; offset = load(texels, 148); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **44 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     45 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *47 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |     48 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |     49 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **52 | set_dma_read(length);
  addiu $t1, $a2, 64                                 ## L:1479 |     53 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  lw $t0, 136($a2)                                   ## L:1479 |     54 | near = texels + 64; offset = load(texels, 136); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **57 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     58 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *60 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |     61 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |     62 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **65 | set_dma_read(length);
  addiu $t1, $a2, 80                                 ## L:1480 |     66 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  lw $t0, 152($a2)                                   ## L:1480 |     67 | near = texels + 80; offset = load(texels, 152); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **70 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     71 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *73 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |     74 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |     75 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **78 | set_dma_read(length);
  addiu $t1, $a2, 96                                 ## L:1481 |     79 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  lw $t0, 140($a2)                                   ## L:1481 |     80 | near = texels + 96; offset = load(texels, 140); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **83 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     84 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *86 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |     87 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |     88 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |   **91 | set_dma_read(length);
  addiu $t1, $a2, 112                                ## L:1482 |     92 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  lw $t0, 156($a2)                                   ## L:1482 |     93 | near = texels + 112; offset = load(texels, 156); fetch(near, offset);
  addu $t0, $t0, $s5                                 ## L:1461 |   **96 | offset += levelAddress;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |     97 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |    *99 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |    100 | set_dma_addr_rsp(near);
  mtc0 $t0, COP0_DMA_RAMADDR                         ## L:225  |    101 | set_dma_addr_rdram(far);
  mtc0 $t9, COP0_DMA_READ                            ## L:226  |  **104 | set_dma_read(length);
  xori $a2, $a2, 1888                                ## L:1483 |    105 | texels ^= 0x760;
SamplePoint:
  llv $v05, 0, -32, $sp                              ## L:1489 |      ^ | out.xy = load(first, -32).xy;
  llv $v05, 4, 0, $sp                                ## L:1490 |      2 | out.zw = load(first, 0).xy;
  llv $v05, 8, 32, $sp                               ## L:1491 |      3 | out.XY = load(first, 32).xy;
  llv $v05, 12, 64, $sp                              ## L:1492 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 16                                 ## L:1502 |      5 | u32 first = arrived + 16;
  llv $v06, 0, -32, $t0                              ## L:1489 |      6 | out.xy = load(first, -32).xy;
  llv $v06, 4, 0, $t0                                ## L:1490 |      7 | out.zw = load(first, 0).xy;
  llv $v06, 8, 32, $t0                               ## L:1491 |      8 | out.XY = load(first, 32).xy;
  llv $v06, 12, 64, $t0                              ## L:1492 |      9 | out.ZW = load(first, 64).xy;
  lqv $v07, 0, 64, $zero                             ## L:1277 |     10 | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v07                               ## L:1278 |  ***14 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v05, $v06.q0                           ## L:1278 |     15 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v07                               ## L:1279 |     16 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v03, $v06, $v05.q1                           ## L:1279 |     17 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  lqv $v07, 0, 0, $zero                              ## L:1505 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v02, $v01, $v07.e1                          ## L:1506 |  ***21 | green = red * numbers.y;
  vmudn $v04, $v03, $v07.e1                          ## L:1507 |     22 | alpha = blue * numbers.y;
  vand $v01, $v01, $v07.e2                           ## L:1508 |     23 | red &= numbers.z;
  vand $v03, $v03, $v07.e2                           ## L:1509 |     24 | blue &= numbers.z;
Weigh:
  xori $t0, $a3, 64                                  ## L:1517 |      ^ | u32 earlier = coordinates ^ 64;
  lqv $v01, 0, 848, $t0                              ## L:1518 |      2 | vec16 across = load(earlier, 0x350);
  lqv $v02, 0, 864, $t0                              ## L:1519 |      3 | vec16 down = load(earlier, 0x360);
  lqv $v03, 0, -656, $zero                           ## L:1520 |      4 | vec16 projection = load(ZERO, -656);
  vmudn $v01, $v01, $v03.e3                          ## L:1521 |   ***8 | across *= projection.w;
  vmudn $v02, $v02, $v03.e3                          ## L:1522 |      9 | down *= projection.w;
  lqv $v04, 0, 16, $zero                             ## L:1523 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v01, $v01, $v04.e7                           ## L:1524 |  ***13 | across &= more.W;
  vand $v02, $v02, $v04.e7                           ## L:1525 |     14 | down &= more.W;
  lqv $v09, 0, 0, $zero                              ## L:1526 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v10, $v01, $v09.e1                          ## L:1529 |  ***18 | asm_op("vmudl", right, across, numbers.y);
  vmudl $v11, $v02, $v09.e1                          ## L:1530 |     19 | asm_op("vmudl", bottom, down, numbers.y);
  vmudl $v08, $v01, $v11                             ## L:1531 |  ***23 | asm_op("vmudl", bottomRight, across, bottom);
  vsub $v07, $v10, $v08.v                            ## L:1532 |  ***27 | topRight:sint = right - bottomRight;
  vsub $v06, $v11, $v08.v                            ## L:1533 |     28 | bottomLeft:sint = bottom - bottomRight;
  vxor $v05, $v11, $v09.e3                           ## L:1535 |     29 | topLeft = bottom ^ numbers.w;
  lqv $v12, 0, 32, $zero                             ## L:1536 |      ^ | vec16 ones = load(ZERO, 0x020);
  vadd $v05, $v05, $v12.v                            ## L:1537 |  ***33 | topLeft:sint += ones;
  vsub $v05, $v05, $v07.v                            ## L:1538 |  ***37 | topLeft:sint -= topRight;
FilterEven:
  llv $v03, 0, -32, $sp                              ## L:1489 |      ^ | out.xy = load(first, -32).xy;
  llv $v03, 4, 0, $sp                                ## L:1490 |      2 | out.zw = load(first, 0).xy;
  llv $v03, 8, 32, $sp                               ## L:1491 |      3 | out.XY = load(first, 32).xy;
  llv $v03, 12, 64, $sp                              ## L:1492 |      4 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 4                                  ## L:1544 |      5 | u32 corner = first + 4;
  llv $v04, 0, -32, $t0                              ## L:1489 |      6 | out.xy = load(first, -32).xy;
  llv $v04, 4, 0, $t0                                ## L:1490 |      7 | out.zw = load(first, 0).xy;
  llv $v04, 8, 32, $t0                               ## L:1491 |      8 | out.XY = load(first, 32).xy;
  llv $v04, 12, 64, $t0                              ## L:1492 |      9 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 8                                  ## L:1546 |     10 | corner = first + 8;
  llv $v09, 0, -32, $t0                              ## L:1489 |     11 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1490 |     12 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1491 |     13 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1492 |     14 | out.ZW = load(first, 64).xy;
  addiu $t0, $sp, 12                                 ## L:1548 |     15 | corner = first + 12;
  llv $v10, 0, -32, $t0                              ## L:1489 |     16 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t0                                ## L:1490 |     17 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t0                               ## L:1491 |     18 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t0                              ## L:1492 |     19 | out.ZW = load(first, 64).xy;
  lqv $v14, 0, 0, $zero                              ## L:1554 |     20 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v14.e3                           ## L:1555 |  ***24 | lowA = a & numbers.w;
  vand $v12, $v04, $v14.e3                           ## L:1556 |     25 | lowB = b & numbers.w;
  vand $v13, $v09, $v14.e3                           ## L:1557 |     26 | lowC = c & numbers.w;
  vand $v02, $v10, $v14.e3                           ## L:1558 |     27 | lowD = d & numbers.w;
  vmudn $v29, $v11, $v05.q0                          ## L:1570 |     28 | VTEMP = lowA * topLeft.xxzzXXZZ;
  vmadn $v29, $v12, $v06.q0                          ## L:1571 |     29 | VTEMP = lowB +* bottomLeft.xxzzXXZZ;
  vmadn $v29, $v13, $v07.q0                          ## L:1572 |     30 | VTEMP = lowC +* topRight.xxzzXXZZ;
  vmadn $v02, $v02, $v08.q0                          ## L:1573 |     31 | evenLows = evenLows +* bottomRight.xxzzXXZZ;
  lqv $v14, 0, 48, $zero                             ## L:1574 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v03, $v05.q0                          ## L:1576 |     32 | asm_op("vmudn", VTEMP, a, topLeft.xxzzXXZZ);
  vmadn $v29, $v04, $v06.q0                          ## L:1577 |     33 | asm_op("vmadn", VTEMP, b, bottomLeft.xxzzXXZZ);
  vmadn $v29, $v09, $v07.q0                          ## L:1578 |     34 | asm_op("vmadn", VTEMP, c, topRight.xxzzXXZZ);
  vmadn $v29, $v10, $v08.q0                          ## L:1579 |     35 | asm_op("vmadn", VTEMP, d, bottomRight.xxzzXXZZ);
  vmadm $v01, $v14, $v02                             ## L:1580 |     36 | asm_op("vmadm", evenHighs, minusOnes, evenLows);
FilterOdd:
  addiu $t0, $sp, 16                                 ## L:1590 |      ^ | u32 first = arrived + 16;
  llv $v09, 0, -32, $t0                              ## L:1489 |      2 | out.xy = load(first, -32).xy;
  llv $v09, 4, 0, $t0                                ## L:1490 |      3 | out.zw = load(first, 0).xy;
  llv $v09, 8, 32, $t0                               ## L:1491 |      4 | out.XY = load(first, 32).xy;
  llv $v09, 12, 64, $t0                              ## L:1492 |      5 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 4                                  ## L:1544 |      6 | u32 corner = first + 4;
  llv $v10, 0, -32, $t1                              ## L:1489 |      7 | out.xy = load(first, -32).xy;
  llv $v10, 4, 0, $t1                                ## L:1490 |      8 | out.zw = load(first, 0).xy;
  llv $v10, 8, 32, $t1                               ## L:1491 |      9 | out.XY = load(first, 32).xy;
  llv $v10, 12, 64, $t1                              ## L:1492 |     10 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 8                                  ## L:1546 |     11 | corner = first + 8;
  llv $v11, 0, -32, $t1                              ## L:1489 |     12 | out.xy = load(first, -32).xy;
  llv $v11, 4, 0, $t1                                ## L:1490 |     13 | out.zw = load(first, 0).xy;
  llv $v11, 8, 32, $t1                               ## L:1491 |     14 | out.XY = load(first, 32).xy;
  llv $v11, 12, 64, $t1                              ## L:1492 |     15 | out.ZW = load(first, 64).xy;
  addiu $t1, $t0, 12                                 ## L:1548 |     16 | corner = first + 12;
  llv $v12, 0, -32, $t1                              ## L:1489 |     17 | out.xy = load(first, -32).xy;
  llv $v12, 4, 0, $t1                                ## L:1490 |     18 | out.zw = load(first, 0).xy;
  llv $v12, 8, 32, $t1                               ## L:1491 |     19 | out.XY = load(first, 32).xy;
  llv $v12, 12, 64, $t1                              ## L:1492 |     20 | out.ZW = load(first, 64).xy;
  lqv $v16, 0, 0, $zero                              ## L:1554 |     21 | vec16 numbers = load(ZERO, 0x000);
  vand $v13, $v09, $v16.e3                           ## L:1555 |  ***25 | lowA = a & numbers.w;
  vand $v14, $v10, $v16.e3                           ## L:1556 |     26 | lowB = b & numbers.w;
  vand $v15, $v11, $v16.e3                           ## L:1557 |     27 | lowC = c & numbers.w;
  vand $v04, $v12, $v16.e3                           ## L:1558 |     28 | lowD = d & numbers.w;
  vmudn $v29, $v13, $v05.q1                          ## L:1593 |     29 | VTEMP = lowA * topLeft.yywwYYWW;
  vmadn $v29, $v14, $v06.q1                          ## L:1594 |     30 | VTEMP = lowB +* bottomLeft.yywwYYWW;
  vmadn $v29, $v15, $v07.q1                          ## L:1595 |     31 | VTEMP = lowC +* topRight.yywwYYWW;
  vmadn $v04, $v04, $v08.q1                          ## L:1596 |     32 | oddLows = oddLows +* bottomRight.yywwYYWW;
  lqv $v16, 0, 48, $zero                             ## L:1597 |      ^ | vec16 minusOnes = load(ZERO, 0x030);
  vmudn $v29, $v09, $v05.q1                          ## L:1599 |     33 | asm_op("vmudn", VTEMP, a, topLeft.yywwYYWW);
  vmadn $v29, $v10, $v06.q1                          ## L:1600 |     34 | asm_op("vmadn", VTEMP, b, bottomLeft.yywwYYWW);
  vmadn $v29, $v11, $v07.q1                          ## L:1601 |     35 | asm_op("vmadn", VTEMP, c, topRight.yywwYYWW);
  vmadn $v29, $v12, $v08.q1                          ## L:1602 |     36 | asm_op("vmadn", VTEMP, d, bottomRight.yywwYYWW);
  vmadm $v03, $v16, $v04                             ## L:1603 |     37 | asm_op("vmadm", oddHighs, minusOnes, oddLows);
JoinFiltered:
  lqv $v05, 0, 0, $zero                              ## L:1611 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudn $v06, $v01, $v05.e1                          ## L:1613 |   ***5 | evenHighs = red * numbers.y;
  vmudn $v07, $v03, $v05.e1                          ## L:1614 |      6 | oddHighs = blue * numbers.y;
  lqv $v10, 0, 64, $zero                             ## L:1615 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v10                               ## L:1616 |  ***10 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v08, $v02, $v04.q0                           ## L:1616 |     11 | greenSum = VZERO < evens ? green : alpha.xxzzXXZZ;
  vmrg $v01, $v06, $v07.q0                           ## L:1617 |     12 | red = select(evenHighs, oddHighs.xxzzXXZZ);
  vge $v29, $v00, $v10                               ## L:1618 |     13 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v03, $v07, $v06.q1                           ## L:1618 |     14 | blue = VZERO >= evens ? oddHighs : evenHighs.yywwYYWW;
  vmrg $v09, $v04, $v02.q1                           ## L:1619 |     15 | alphaSum = select(alpha, green.yywwYYWW);
  vand $v02, $v08, $v05.e2                           ## L:1620 |     16 | green = greenSum & numbers.z;
  vand $v04, $v09, $v05.e2                           ## L:1621 |   **19 | alpha = alphaSum & numbers.z;
IterateColor:
  lqv $v08, 0, 416, $zero                            ## L:1637 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v05, 0, 432, $zero                            ## L:1638 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:1639 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v05, $v05, $v18.e0                           ## L:1640 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v08, 0, 448, $zero                            ## L:1641 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v06, 0, 464, $zero                            ## L:1642 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:1643 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v06, $v06, $v18.e1                           ## L:1644 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v08, 0, 480, $zero                            ## L:1645 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v07, 0, 496, $zero                            ## L:1646 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:1647 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v07, $v07, $v18.e2                           ## L:1648 |  ***25 | litBlue:sint += shadeHigh.z;
IterateFinalColor:
  lqv $v04, 0, 416, $zero                            ## L:1637 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v01, 0, 432, $zero                            ## L:1638 |   ***5 | litRed = load(ZERO, 0x1B0);
  vaddc $v29, $v04, $v17.e0                          ## L:1639 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v01, $v01, $v18.e0                           ## L:1640 |   ***9 | litRed:sint += shadeHigh.x;
  lqv $v04, 0, 448, $zero                            ## L:1641 |      ^ | low = load(ZERO, 0x1C0);
  lqv $v02, 0, 464, $zero                            ## L:1642 |  ***13 | litGreen = load(ZERO, 0x1D0);
  vaddc $v29, $v04, $v17.e1                          ## L:1643 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v02, $v02, $v18.e1                           ## L:1644 |  ***17 | litGreen:sint += shadeHigh.y;
  lqv $v04, 0, 480, $zero                            ## L:1645 |      ^ | low = load(ZERO, 0x1E0);
  lqv $v03, 0, 496, $zero                            ## L:1646 |  ***21 | litBlue = load(ZERO, 0x1F0);
  vaddc $v29, $v04, $v17.e2                          ## L:1647 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v03, $v03, $v18.e2                           ## L:1648 |  ***25 | litBlue:sint += shadeHigh.z;
IterateAlpha:
  lqv $v09, 0, 544, $zero                            ## L:1669 |      ^ | vec16<$v09> low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:1670 |   ***5 | litAlpha = load(ZERO, 0x230);
  vaddc $v29, $v09, $v17.e4                          ## L:1671 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v08, $v08, $v18.e4                           ## L:1672 |   ***9 | litAlpha:sint += shadeHigh.X;
TakeIterated:
  vge $v01, $v05, $v00                               ## L:1682 |      ^ | red = max(litRed, VZERO);
  vge $v02, $v06, $v00                               ## L:1683 |      2 | green = max(litGreen, VZERO);
  vge $v03, $v07, $v00                               ## L:1684 |      3 | blue = max(litBlue, VZERO);
  vge $v04, $v08, $v00                               ## L:1685 |      4 | alpha = max(litAlpha, VZERO);
Whiten:
  lqv $v05, 0, 288, $zero                            ## L:1693 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vor $v01, $v01, $v05.e2                            ## L:1694 |   ***5 | red |= alphaMode.z;
  vor $v02, $v02, $v05.e2                            ## L:1695 |      6 | green |= alphaMode.z;
  vor $v03, $v03, $v05.e2                            ## L:1696 |      7 | blue |= alphaMode.z;
  vor $v04, $v04, $v05.e3                            ## L:1697 |      8 | alpha |= alphaMode.w;
Modulate:
  vmudl $v01, $v01, $v05                             ## L:1706 |      ^ | asm_op("vmudl", red, red, litRed);
  vmudl $v02, $v02, $v06                             ## L:1707 |      2 | asm_op("vmudl", green, green, litGreen);
  vmudl $v03, $v03, $v07                             ## L:1708 |      3 | asm_op("vmudl", blue, blue, litBlue);
  vmudl $v04, $v04, $v08                             ## L:1709 |      4 | asm_op("vmudl", alpha, alpha, litAlpha);
IterateDepth:
  lqv $v06, 0, 512, $zero                            ## L:1716 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v07, 0, 528, $zero                            ## L:1717 |   ***5 | vec16 high = load(ZERO, 0x210);
  vaddc $v29, $v06, $v17.e3                          ## L:1718 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v07, $v18.e3                           ## L:1719 |   ***9 | VTEMP:sint = high + shadeHigh.w;
  vsar $v05, COP2_ACC_LO                             ## L:1720 |     10 | depth = get_acc_low();
DepthFromW:
  lqv $v07, 0, 0, $zero                              ## L:1727 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 32, $zero                             ## L:1728 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v09, 0, -576, $zero                           ## L:1729 |    **5 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v05, $v07.e7                          ## L:1731 |      ^ | asm_op("vmudl", VTEMP, mantissa, numbers.W);
  vmadn $v06, $v08, $v08                             ## L:1732 |      6 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v08, $v09.e5                          ## L:1733 |    **9 | asm_op("vmadn", depth, ones, zone.Y);
IterateFog:
  lqv $v07, 0, 576, $zero                            ## L:1746 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:1747 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v29, $v07, $v17.e5                          ## L:1748 |      ^ | VTEMP = low + shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:1749 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v06, COP2_ACC_LO                             ## L:1750 |     10 | level = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1751 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1752 |     11 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, 256, $zero                            ## L:1753 |   **14 | vec16 fogMode = load(ZERO, 0x100);
  vmudl $v29, $v06, $v09.e7                          ## L:1755 |      ^ | asm_op("vmudl", VTEMP, level, numbers.W);
  vmadn $v06, $v10, $v11.e7                          ## L:1756 |  ***18 | asm_op("vmadn", level, ones, fogMode.W);
ApplyFog:
  lqv $v07, 0, 0, $zero                              ## L:1786 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v08, 0, 256, $zero                            ## L:1787 |      2 | vec16 fogMode = load(ZERO, 0x100);
  lqv $v13, 0, 240, $zero                            ## L:1764 |      3 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v14, 0, -576, $zero                           ## L:1765 |      4 | vec16 zone = load(ZERO, -576);
  vor $v09, $v00, $v14.e0                            ## L:1766 |   ***8 | entry = zone.x;
  vlt $v29, $v06, $v13.e6                            ## L:1767 |      9 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v09, $v09, $v14.e1                           ## L:1767 |   **12 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v06, $v07.e5                            ## L:1768 |     13 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v09, $v09, $v14.e2                           ## L:1768 |   **16 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v06, $v08.e6                            ## L:1769 |     17 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v09, $v09, $v14.e3                           ## L:1769 |   **20 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v06, $v07.e7                            ## L:1770 |     21 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v09, $v09, $v14.e4                           ## L:1770 |   **24 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v06, $v06, $v08.e4                          ## L:1772 |     25 | level *= fogMode.X;
  vand $v06, $v06, $v08.e5                           ## L:1773 |  ***29 | level &= fogMode.Y;
  vand $v10, $v09, $v07.e3                           ## L:1774 |     30 | delta = entry & numbers.w;
  lqv $v13, 0, 32, $zero                             ## L:1775 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v13, $v13                             ## L:1777 |  ***34 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v09, $v07.e1                          ## L:1778 |     35 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v11, $v10, $v06                             ## L:1779 |     36 | asm_op("vmadl", amount, delta, level);
  vmudn $v12, $v11, $v08.e3                          ## L:1790 |  ***40 | kept = amount * fogMode.w;
  vmudm $v29, $v11, $v08.e0                          ## L:1793 |     41 | asm_op("vmudm", VTEMP, amount, fogMode.x);
  vmadm $v01, $v01, $v12                             ## L:1794 |   **44 | asm_op("vmadm", red, red, kept);
  vmudm $v29, $v11, $v08.e1                          ## L:1795 |     45 | asm_op("vmudm", VTEMP, amount, fogMode.y);
  vmadm $v02, $v02, $v12                             ## L:1796 |     46 | asm_op("vmadm", green, green, kept);
  vmudm $v29, $v11, $v08.e2                          ## L:1797 |     47 | asm_op("vmudm", VTEMP, amount, fogMode.z);
  vmadm $v03, $v03, $v12                             ## L:1798 |     48 | asm_op("vmadm", blue, blue, kept);
StepShading:
  lqv $v06, 0, 240, $zero                            ## L:1805 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v07, 0, 608, $zero                            ## L:1806 |      2 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v08, 0, 624, $zero                            ## L:1807 |    **5 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v19, $v19, $v06.e6                          ## L:1808 |      ^ | column += mode.Z;
  vaddc $v17, $v17, $v07.v                           ## L:1809 |      6 | shadeLow += stepLow;
  vadd $v29, $v18, $v08.v                            ## L:1810 |    **9 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:1811 |     10 | shadeHigh = get_acc_low();
TestDepth:
  ldv $v07, 0, 248, $s2                              ## L:1820 |      ^ | oldDepth.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:1821 |      2 | oldDepth.XYZW = load(lowerRow, 248).xyzw;
  lqv $v09, 0, 240, $zero                            ## L:1822 |      3 | vec16 mode = load(ZERO, 0x0F0);
  vxor $v10, $v05, $v09.e0                           ## L:1824 |   ***7 | newer = depth ^ mode.x;
  vxor $v11, $v07, $v09.e0                           ## L:1825 |      8 | older = oldDepth ^ mode.x;
  vsub $v11, $v11, $v10.v                            ## L:1826 |  ***12 | older:sint -= newer;
  vge $v29, $v11, $v09.e1                            ## L:1827 |  ***16 | limit = older >= mode.y ? width : mode.W;
  vmrg $v06, $v20, $v09.e7                           ## L:1827 |     17 | limit = older >= mode.y ? width : mode.W;
  ldv $v08, 0, -8, $s2                               ## L:1828 |      ^ | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v08, 8, -8, $s3                               ## L:1829 |     18 | oldColor.XYZW = load(lowerRow, -8).xyzw;
TestAlpha:
  lqv $v09, 0, 32, $zero                             ## L:1839 |      ^ | vec16 ones = load(ZERO, 0x020);
  vlt $v29, $v19, $v06                               ## L:1841 |      ^ | passed = column < limit ? ones : VZERO;
  vmrg $v10, $v09, $v00                              ## L:1841 |   ***5 | passed = column < limit ? ones : VZERO;
  vadd $v22, $v22, $v10.v                            ## L:1842 |   ***9 | depthPassed:sint += passed;
  lqv $v12, 0, 288, $zero                            ## L:1843 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  lqv $v13, 0, 0, $zero                              ## L:1844 |     10 | vec16 numbers = load(ZERO, 0x000);
  lqv $v14, 0, 240, $zero                            ## L:1845 |   **13 | vec16 mode = load(ZERO, 0x0F0);
  vsub $v11, $v04, $v12.e0                           ## L:1846 |      ^ | offset:sint = alpha - alphaMode.x;
  vand $v11, $v11, $v13.e3                           ## L:1847 |  ***17 | offset &= numbers.w;
  vlt $v29, $v11, $v12.e1                            ## L:1848 |  ***21 | limit = offset < alphaMode.y ? limit : mode.W;
  vmrg $v06, $v06, $v14.e7                           ## L:1848 |     22 | limit = offset < alphaMode.y ? limit : mode.W;
BlendStored:
  lqv $v13, 0, 272, $zero                            ## L:1880 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v14, 0, 32, $zero                             ## L:1881 |      2 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v14, $v13.e0                          ## L:1882 |   ***6 | VTEMP = ones:sint * blend.x;
  vmadh $v09, $v04, $v13.e1                          ## L:1883 |      7 | newWeight = alpha:sint +* blend.y;
  vmudh $v29, $v14, $v13.e4                          ## L:1884 |      8 | VTEMP = ones:sint * blend.X;
  vmadh $v04, $v04, $v13.e5                          ## L:1885 |      9 | alpha = alpha:sint +* blend.Y;
  lqv $v15, 0, 0, $zero                              ## L:1887 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vxor $v12, $v28, $v15.e3                           ## L:1888 |  ***13 | undither6 = dither ^ numbers.w;
  vmudl $v11, $v12, $v13.e3                          ## L:1890 |  ***17 | asm_op("vmudl", undither5, undither6, blend.w);
  vmudl $v12, $v12, $v13.e7                          ## L:1891 |     18 | asm_op("vmudl", undither6, undither6, blend.W);
  lqv $v13, 0, 16, $zero                             ## L:1894 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 0, $zero                              ## L:1895 |  ***22 | vec16 numbers = load(ZERO, 0x000);
  vand $v10, $v08, $v13.e2                           ## L:1896 |      ^ | stored = oldColor & more.z;
  vmudl $v10, $v10, $v14.e1                          ## L:1898 |  ***26 | asm_op("vmudl", stored, stored, numbers.y);
  vor $v10, $v10, $v11.v                             ## L:1899 |  ***30 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1855 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1858 |     31 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1859 |  ***35 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1860 |     36 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1861 |     37 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v01, $v13.e6                          ## L:1862 |     38 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v01, $v14.v                           ## L:1864 |    *40 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1865 |    *42 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1866 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1868 |  ***46 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v01, $v15, $v16.e1                          ## L:1869 |     47 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v01, $v01, $v16.e3                            ## L:1870 |  ***51 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1903 |      ^ | vec16 more = load(ZERO, 0x010);
  vand $v10, $v08, $v13.e3                           ## L:1904 |  ***55 | stored = oldColor & more.w;
  vmudl $v10, $v10, $v13.e4                          ## L:1906 |  ***59 | asm_op("vmudl", stored, stored, more.X);
  vor $v10, $v10, $v12.v                             ## L:1907 |  ***63 | stored |= undither6;
  lqv $v13, 0, 272, $zero                            ## L:1855 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1858 |     64 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1859 |  ***68 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1860 |     69 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1861 |     70 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v02, $v13.e6                          ## L:1862 |     71 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v02, $v14.v                           ## L:1864 |    *73 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1865 |    *75 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1866 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1868 |  ***79 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v02, $v15, $v16.e1                          ## L:1869 |     80 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v02, $v02, $v16.e3                            ## L:1870 |  ***84 | channel = min(channel, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:1911 |      ^ | vec16 more = load(ZERO, 0x010);
  vmudn $v10, $v08, $v13.e5                          ## L:1912 |  ***88 | stored = oldColor * more.Y;
  vand $v10, $v10, $v13.e6                           ## L:1913 |  ***92 | stored &= more.Z;
  vor $v10, $v10, $v11.v                             ## L:1914 |  ***96 | stored |= undither5;
  lqv $v13, 0, 272, $zero                            ## L:1855 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v16, 0, 32, $zero                             ## L:1858 |     97 | vec16 ones = load(ZERO, 0x020);
  vmudh $v29, $v09, $v16.v                           ## L:1859 | ***101 | VTEMP = newWeight:sint * ones;
  vmadh $v14, $v10, $v13.e2                          ## L:1860 |    102 | newPart = stored:sint +* blend.z;
  vmudh $v29, $v04, $v16.v                           ## L:1861 |    103 | VTEMP = oldWeight:sint * ones;
  vmadh $v15, $v03, $v13.e6                          ## L:1862 |    104 | oldPart = channel:sint +* blend.Z;
  vmudn $v14, $v03, $v14.v                           ## L:1864 |   *106 | newPart = channel * newPart;
  vmudn $v15, $v10, $v15.v                           ## L:1865 |   *108 | oldPart = stored * oldPart;
  lqv $v16, 0, 0, $zero                              ## L:1866 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vmudl $v29, $v14, $v16.e1                          ## L:1868 | ***112 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v03, $v15, $v16.e1                          ## L:1869 |    113 | asm_op("vmadl", channel, oldPart, numbers.y);
  vlt $v03, $v03, $v16.e3                            ## L:1870 | ***117 | channel = min(channel, numbers.w);
WritePixels:
  lqv $v09, 0, 240, $zero                            ## L:1945 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v10, 0, 0, $zero                              ## L:1946 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vmudm $v11, $v01, $v09.e5                          ## L:1925 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1926 |   ***9 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v09.e2                          ## L:1927 |     10 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v11, $v09.e4                          ## L:1928 |     11 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v11, $v02, $v09.e6                          ## L:1930 |     12 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v10.e1                          ## L:1931 |     13 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v09.e3                          ## L:1932 |     14 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v11, $v09.e4                          ## L:1933 |    *16 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v11, $v03, $v09.e5                          ## L:1935 |     17 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v10.e1                          ## L:1936 |     18 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v09.e2                          ## L:1937 |     19 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v11, $v09.e4                          ## L:1938 |    *21 | asm_op("vmacu", blue, topBits, mode.X);
  lqv $v13, 0, 32, $zero                             ## L:1949 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v01, $v10.e5                          ## L:1950 |     22 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v10.e6                          ## L:1951 |     23 | VTEMP = green +* numbers.Z;
  vmadn $v12, $v03, $v13.v                           ## L:1952 |    *25 | color = blue +* ones;
  vlt $v29, $v19, $v06                               ## L:1955 |     26 | depth = column < limit ? depth : oldDepth;
  vmrg $v05, $v05, $v07                              ## L:1955 |     27 | depth = column < limit ? depth : oldDepth;
  vmrg $v14, $v13, $v00                              ## L:1956 |     28 | passed = select(ones, VZERO);
  vmrg $v12, $v12, $v08                              ## L:1957 |     29 | color = select(color, oldColor);
  vadd $v21, $v21, $v14.v                            ## L:1958 |   **32 | written:sint += passed;
  sdv $v05, 0, 248, $s2                              ## L:1959 |      ^ | store(depth.xyzw, upperRow, 248);
  sdv $v05, 8, 248, $s3                              ## L:1960 |     33 | store(depth.XYZW, lowerRow, 248);
  sdv $v12, 0, -8, $s2                               ## L:1961 |     34 | store(color.xyzw, upperRow, -8);
  sdv $v12, 8, -8, $s3                               ## L:1962 |     35 | store(color.XYZW, lowerRow, -8);
PrepareStream:
  addiu $s0, $zero, 576                              ## L:2056 |      ^ | leaving = 0x240;
  lw $s1, 316($zero)                                 ## L:2057 |      2 | stream = load(ZERO, 0x13C);
  lhu $s2, 158($zero)                                ## L:2059 |      3 | aheadEnd:u16 = load(ZERO, 0x09E);
  addiu $s2, $s2, 28                                 ## L:2060 |    **6 | aheadEnd += 28;
PrepareLod:
  addiu $t0, $zero, 3248                             ## L:2067 |      ^ | u32 sent = 0xCB0;
  addiu $t1, $zero, 2016                             ## L:2068 |      2 | u32 near = 0x7E0;
  lw $t2, 108($t0)                                   ## L:2069 |      3 | u32 far = load(sent, 108);
  addiu $t3, $zero, 1023                             ## L:2070 |      4 | u32 length = 1023;
  mfc0 $t4, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t4, $zero, AwaitDma                           ## L:375  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t1, COP0_DMA_SPADDR                          ## L:224  |      8 | set_dma_addr_rsp(near);
  mtc0 $t2, COP0_DMA_RAMADDR                         ## L:225  |      9 | set_dma_addr_rdram(far);
  mtc0 $t3, COP0_DMA_READ                            ## L:226  |   **12 | set_dma_read(length);
  addiu $t4, $zero, 416                              ## L:2073 |     13 | u32 kept = 0x1A0;
  lqv $v01, 0, 0, $t0                                ## L:2074 |     14 | vec16 part = load(sent, 0); store(part, kept, 0);
  sqv $v01, 0, 0, $t4                                ## L:2074 |  ***18 | vec16 part = load(sent, 0); store(part, kept, 0);
  lqv $v01, 0, 16, $t0                               ## L:2075 |     19 | part = load(sent, 16); store(part, kept, 16);
  sqv $v01, 0, 16, $t4                               ## L:2075 |  ***23 | part = load(sent, 16); store(part, kept, 16);
  lqv $v01, 0, 32, $t0                               ## L:2076 |     24 | part = load(sent, 32); store(part, kept, 32);
  sqv $v01, 0, 32, $t4                               ## L:2076 |  ***28 | part = load(sent, 32); store(part, kept, 32);
  lqv $v01, 0, 48, $t0                               ## L:2077 |     29 | part = load(sent, 48); store(part, kept, 48);
  sqv $v01, 0, 48, $t4                               ## L:2077 |  ***33 | part = load(sent, 48); store(part, kept, 48);
  lqv $v01, 0, 64, $t0                               ## L:2078 |     34 | part = load(sent, 64); store(part, kept, 64);
  sqv $v01, 0, 64, $t4                               ## L:2078 |  ***38 | part = load(sent, 64); store(part, kept, 64);
  lqv $v01, 0, 80, $t0                               ## L:2079 |     39 | part = load(sent, 80); store(part, kept, 80);
  sqv $v01, 0, 80, $t4                               ## L:2079 |  ***43 | part = load(sent, 80); store(part, kept, 80);
  lqv $v01, 0, 96, $t0                               ## L:2080 |     44 | part = load(sent, 96); store(part, kept, 96);
  sqv $v01, 0, 96, $t4                               ## L:2080 |  ***48 | part = load(sent, 96); store(part, kept, 96);
IfDmaIsBusy:
  mfc0 $t0, COP0_DMA_BUSY # inline-ASM               ## L:2087 |      ^ | asm("mfc0 %0, COP0_DMA_BUSY", busy);
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  bne $t0, $zero, Linked                             ## L:2089 |      1 | if(busy != 0) goto Linked;
  nop                                                ## L:2089 |     *3 | if(busy != 0) goto Linked;
SendTexels:
  addiu $t0, $zero, 31                               ## L:2096 |      ^ | u32 length = 31;
  mfc0 $t1, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t1, $zero, AwaitDma                           ## L:375  |      2 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *4 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $s0, COP0_DMA_SPADDR                          ## L:231  |      5 | set_dma_addr_rsp(near);
  mtc0 $s1, COP0_DMA_RAMADDR                         ## L:232  |      6 | set_dma_addr_rdram(far);
  mtc0 $t0, COP0_DMA_WRITE                           ## L:233  |    **9 | set_dma_write(length);
  addiu $s1, $s1, 32                                 ## L:2099 |     10 | stream += 32;
  xori $s0, $s0, 32                                  ## L:2100 |     11 | leaving ^= 32;
StoreTexels:
  spv $v01, 0, 0, $s0                                ## L:2106 |      ^ | store_vec_s8(red, leaving, 0);
  spv $v02, 0, 8, $s0                                ## L:2107 |      2 | store_vec_s8(green, leaving, 8);
  spv $v03, 0, 16, $s0                               ## L:2108 |      3 | store_vec_s8(blue, leaving, 16);
  spv $v04, 0, 24, $s0                               ## L:2109 |      4 | store_vec_s8(alpha, leaving, 24);
IfStripAheadGoesOn:
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  bne $a1, $zero, Linked                             ## L:2116 |      1 | if(aheadLeft != 0) goto Linked;
  nop                                                ## L:2116 |     *3 | if(aheadLeft != 0) goto Linked;
IfMoreStripsAhead:
  ## fence # inline-ASM                              ## L:204  |      ^ | macro fence() { asm("## fence"); }
  bne $a0, $s2, Linked                               ## L:2123 |      1 | if(aheadStrip != aheadEnd) goto Linked;
  nop                                                ## L:2123 |     *3 | if(aheadStrip != aheadEnd) goto Linked;
EndPass:
  j NextPacket                                       ## L:2129 |      ^ | goto NextPacket;
  nop                                                ## L:2129 |     *3 | goto NextPacket;
DitherLod:
  lbu $t0, 3($a0)                                    ## L:2136 |      ^ | u8 place = load(aheadStrip, 3);
  lbu $t1, 7($a0)                                    ## L:2137 |      2 | u8 pair = load(aheadStrip, 7);
  andi $t0, $t0, 3                                   ## L:2138 |     *4 | place &= 3;
  andi $t1, $t1, 1                                   ## L:2139 |      5 | pair &= 1;
  sll $t1, $t1, 4                                    ## L:2140 |      6 | pair <<= 4;
  addu $t0, $t0, $t1                                 ## L:2141 |      7 | place += pair;
  luv $v01, 0, 448, $t0                              ## L:2142 |      8 | vec16 upper = load_vec_u8(place, 0x1C0);
  addiu $t0, $t0, 4                                  ## L:2143 |      9 | place += 4;
  luv $v02, 0, 448, $t0                              ## L:2144 |     10 | vec16 lower = load_vec_u8(place, 0x1C0);
  lqv $v03, 0, 112, $zero                            ## L:2145 |     11 | vec16 laneY = load(ZERO, 0x070);
  veq $v29, $v03, $v00                               ## L:2146 |  ***15 | upper = laneY == VZERO ? upper : lower;
  vmrg $v01, $v01, $v02                              ## L:2146 |     16 | upper = laneY == VZERO ? upper : lower;
  lqv $v04, 0, 240, $zero                            ## L:2147 |      ^ | vec16 mode = load(ZERO, 0x0F0);
  lqv $v05, 0, 32, $zero                             ## L:2148 |     17 | vec16 ones = load(ZERO, 0x020);
  lqv $v06, 0, 416, $zero                            ## L:2149 |   **20 | vec16 lodMode = load(ZERO, 0x1A0);
  vmudl $v29, $v01, $v04.e5                          ## L:2151 |      ^ | asm_op("vmudl", VTEMP, upper, mode.Y);
  vmadn $v21, $v05, $v06.e0                          ## L:2152 |  ***24 | asm_op("vmadn", stripLod, ones, lodMode.x);
PassLodsOn:
  vor $v20, $v19, $v00.v                             ## L:2158 |      ^ | filteredLod = gatheredLod | VZERO;
  vor $v19, $v18, $v00.v                             ## L:2159 |      2 | gatheredLod = addressedLod | VZERO;
  vor $v18, $v17, $v00.v                             ## L:2160 |      3 | addressedLod = lod | VZERO;
FindLod:
  addiu $t0, $zero, 528                              ## L:2168 |      ^ | u32 entries = 0x210;
  lqv $v05, 0, 32, $zero                             ## L:2169 |      2 | vec16 ones = load(ZERO, 0x020);
  lqv $v06, 0, 0, $zero                              ## L:2170 |      3 | vec16 numbers = load(ZERO, 0x000);
  lqv $v07, 0, 240, $zero                            ## L:2171 |      4 | vec16 mode = load(ZERO, 0x0F0);
  vadd $v08, $v03, $v03.v                            ## L:2173 |      ^ | logarithm:sint = index + index;
  vadd $v08, $v08, $v07.e6                           ## L:2174 |   ***8 | logarithm:sint += mode.Z;
  sqv $v08, 0, 0, $t0                                ## L:2175 |  ***12 | store(logarithm, entries, 0);
  lhu $t1, 0($t0)                                    ## L:2176 |     13 | u16 entry = load(entries, 0); logarithm.x = load(entry, -36).x;
  lsv $v08, 0, -36, $t1                              ## L:2176 |   **16 | u16 entry = load(entries, 0); logarithm.x = load(entry, -36).x;
  lhu $t1, 2($t0)                                    ## L:2177 |     17 | entry = load(entries, 2); logarithm.y = load(entry, -36).x;
  lsv $v08, 2, -36, $t1                              ## L:2177 |   **20 | entry = load(entries, 2); logarithm.y = load(entry, -36).x;
  lhu $t1, 4($t0)                                    ## L:2178 |     21 | entry = load(entries, 4); logarithm.z = load(entry, -36).x;
  lsv $v08, 4, -36, $t1                              ## L:2178 |   **24 | entry = load(entries, 4); logarithm.z = load(entry, -36).x;
  lhu $t1, 6($t0)                                    ## L:2179 |     25 | entry = load(entries, 6); logarithm.w = load(entry, -36).x;
  lsv $v08, 6, -36, $t1                              ## L:2179 |   **28 | entry = load(entries, 6); logarithm.w = load(entry, -36).x;
  lhu $t1, 8($t0)                                    ## L:2180 |     29 | entry = load(entries, 8); logarithm.X = load(entry, -36).x;
  lsv $v08, 8, -36, $t1                              ## L:2180 |   **32 | entry = load(entries, 8); logarithm.X = load(entry, -36).x;
  lhu $t1, 10($t0)                                   ## L:2181 |     33 | entry = load(entries, 10); logarithm.Y = load(entry, -36).x;
  lsv $v08, 10, -36, $t1                             ## L:2181 |   **36 | entry = load(entries, 10); logarithm.Y = load(entry, -36).x;
  lhu $t1, 12($t0)                                   ## L:2182 |     37 | entry = load(entries, 12); logarithm.Z = load(entry, -36).x;
  lsv $v08, 12, -36, $t1                             ## L:2182 |   **40 | entry = load(entries, 12); logarithm.Z = load(entry, -36).x;
  lhu $t1, 14($t0)                                   ## L:2183 |     41 | entry = load(entries, 14); logarithm.W = load(entry, -36).x;
  lsv $v08, 14, -36, $t1                             ## L:2183 |   **44 | entry = load(entries, 14); logarithm.W = load(entry, -36).x;
  lqv $v09, 0, 16, $zero                             ## L:2185 |     45 | vec16 more = load(ZERO, 0x010);
  vmudn $v29, $v04, $v05                             ## L:2187 |      ^ | asm_op("vmudn", VTEMP, fraction, ones);
  vmadm $v29, $v03, $v09.e1                          ## L:2188 |  ***49 | asm_op("vmadm", VTEMP, index, more.y);
  vmadm $v08, $v08, $v06.e1                          ## L:2189 |     50 | asm_op("vmadm", logarithm, logarithm, numbers.y);
  lqv $v10, 0, 416, $zero                            ## L:2190 |      ^ | vec16 lodMode = load(ZERO, 0x1A0);
  vmudh $v29, $v21, $v05.v                           ## L:2191 |     51 | VTEMP = stripLod:sint * ones;
  vmadh $v08, $v08, $v10.e1                          ## L:2192 |   **54 | logarithm = logarithm:sint +* lodMode.y;
  vge $v08, $v08, $v10.e2                            ## L:2193 |  ***58 | logarithm = max(logarithm, lodMode.z);
  vlt $v17, $v08, $v10.e3                            ## L:2194 |  ***62 | lod = min(logarithm, lodMode.w);
ConfineByLod:
  lqv $v07, 0, 416, $zero                            ## L:2205 |      ^ | vec16 lodMode = load(ZERO, 0x1A0);
  lqv $v08, 0, 432, $zero                            ## L:2206 |      2 | vec16 coarser = load(ZERO, 0x1B0);
  lqv $v09, 0, -640, $zero                           ## L:2207 |      3 | vec16 bounds = load(ZERO, -640);
  lqv $v13, 0, -656, $zero                           ## L:2210 |      4 | vec16 projection = load(ZERO, -656);
  lqv $v14, 0, 32, $zero                             ## L:2211 |    **7 | vec16 ones = load(ZERO, 0x020);
  vor $v10, $v00, $v09.e2                            ## L:2212 |      ^ | sMost = VZERO | bounds.z;
  vor $v11, $v00, $v09.e3                            ## L:2213 |      8 | tMost = VZERO | bounds.w;
  vor $v04, $v00, $v09.e4                            ## L:2214 |      9 | sMask = VZERO | bounds.X;
  vor $v05, $v00, $v09.e5                            ## L:2215 |     10 | tMask = VZERO | bounds.Y;
  vor $v06, $v00, $v13.e5                            ## L:2216 |     11 | rowBytes = VZERO | projection.Y;
  vmudm $v01, $v26, $v07.e5                          ## L:2218 |     12 | asm_op("vmudm", s, sCoordinate, lodMode.Y);
  vmudm $v02, $v27, $v07.e5                          ## L:2219 |     13 | asm_op("vmudm", t, tCoordinate, lodMode.Y);
  vlt $v29, $v17, $v07.e4                            ## L:2220 |     14 | s = lod < lodMode.X ? sCoordinate : s;
  vmrg $v01, $v26, $v01                              ## L:2220 |    *16 | s = lod < lodMode.X ? sCoordinate : s;
  vmrg $v02, $v27, $v02                              ## L:2221 |     17 | t = select(tCoordinate, t);
  vmrg $v10, $v10, $v08.e0                           ## L:2222 |     18 | sMost = select(sMost, coarser.x);
  vmrg $v11, $v11, $v08.e1                           ## L:2223 |     19 | tMost = select(tMost, coarser.y);
  vmrg $v04, $v04, $v08.e2                           ## L:2224 |     20 | sMask = select(sMask, coarser.z);
  vmrg $v05, $v05, $v08.e3                           ## L:2225 |     21 | tMask = select(tMask, coarser.w);
  vmrg $v06, $v06, $v08.e4                           ## L:2226 |     22 | rowBytes = select(rowBytes, coarser.X);
  vmrg $v03, $v00, $v14                              ## L:2227 |     23 | isCoarser = select(VZERO, ones);
  vor $v12, $v00, $v07.e7                            ## L:2229 |     24 | bias = VZERO | lodMode.W;
  vne $v29, $v17, $v07.e2                            ## L:2230 |     25 | bias = lod != lodMode.z ? bias : lodMode.Z;
  vmrg $v12, $v12, $v07.e6                           ## L:2230 |   **28 | bias = lod != lodMode.z ? bias : lodMode.Z;
  lqv $v13, 0, 48, $zero                             ## L:2231 |      ^ | vec16 kept = load(ZERO, 0x030);
  vaddc $v01, $v01, $v12.v                           ## L:2232 |  ***32 | s += bias;
  vaddc $v02, $v02, $v12.v                           ## L:2233 |     33 | t += bias;
  vne $v29, $v12, $v00                               ## L:2234 |     34 | bias = bias != VZERO ? kept : coarser.W;
  vmrg $v12, $v13, $v08.e7                           ## L:2234 |     35 | bias = bias != VZERO ? kept : coarser.W;
  vand $v01, $v01, $v12.v                            ## L:2235 |  ***39 | s &= bias;
  vand $v02, $v02, $v12.v                            ## L:2236 |     40 | t &= bias;
  vge $v01, $v01, $v09.e0                            ## L:2237 |   **43 | s = max(s, bounds.x);
  vge $v02, $v02, $v09.e1                            ## L:2238 |     44 | t = max(t, bounds.y);
  vlt $v01, $v01, $v10                               ## L:2239 |   **47 | s = min(s, sMost);
  vlt $v02, $v02, $v11                               ## L:2240 |     48 | t = min(t, tMost);
AddressByLod:
  vand $v01, $v01, $v04.v                            ## L:2248 |      ^ | s &= sMask;
  vand $v02, $v02, $v05.v                            ## L:2249 |      2 | t &= tMask;
  lqv $v09, 0, -656, $zero                           ## L:2250 |      ^ | vec16 projection = load(ZERO, -656);
  lqv $v10, 0, 432, $zero                            ## L:2251 |   ***6 | vec16 coarser = load(ZERO, 0x1B0);
  vmudl $v02, $v02, $v09.e3                          ## L:2253 |      ^ | asm_op("vmudl", t, t, projection.w);
  vmudl $v29, $v01, $v09.e4                          ## L:2254 |      7 | asm_op("vmudl", VTEMP, s, projection.X);
  vmadm $v29, $v03, $v10.e5                          ## L:2255 |   **10 | asm_op("vmadm", VTEMP, isCoarser, coarser.Y);
  vmadh $v29, $v03, $v10.e6                          ## L:2256 |     11 | asm_op("vmadh", VTEMP, isCoarser, coarser.Z);
  vmadn $v07, $v02, $v06                             ## L:2257 |     12 | asm_op("vmadn", low, t, rowBytes);
  vsar $v08, COP2_ACC_MD                             ## L:2258 |     13 | high = get_acc_mid();
  lqv $v11, 0, 64, $zero                             ## L:1277 |      ^ | vec16 evens = load(ZERO, 0x040);
  vlt $v29, $v00, $v11                               ## L:1278 |  ***17 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vmrg $v01, $v08, $v07.q0                           ## L:1278 |     18 | firsts = VZERO < evens ? even : odd.xxzzXXZZ;
  vge $v29, $v00, $v11                               ## L:1279 |     19 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  vmrg $v02, $v07, $v08.q1                           ## L:1279 |     20 | seconds = VZERO >= evens ? odd : even.yywwYYWW;
  xori $t0, $a2, 1888                                ## L:1437 |      ^ | u32 next = texels ^ 0x760;
  sqv $v01, 0, 128, $t0                              ## L:1438 |    *22 | store(evenWords, next, 128);
  sqv $v02, 0, 144, $t0                              ## L:1439 |    *24 | store(oddWords, next, 144);
CombineTexel:
  lqv $v07, 0, 512, $zero                            ## L:2300 |      ^ | vec16 factors = load(ZERO, 0x200);
  lqv $v08, 0, 0, $zero                              ## L:2302 |   ***5 | vec16 numbers = load(ZERO, 0x000);
  vor $v09, $v00, $v07.e2                            ## L:2304 |      ^ | detail = VZERO | factors.z;
  vsub $v09, $v09, $v20.v                            ## L:2305 |   ***9 | detail:sint -= filteredLod;
  vmudm $v09, $v09, $v07.e3                          ## L:2307 |  ***13 | asm_op("vmudm", detail, detail, factors.w);
  vge $v09, $v09, $v00                               ## L:2308 |  ***17 | detail = max(detail, VZERO);
  vlt $v09, $v09, $v07.e4                            ## L:2309 |  ***21 | detail = min(detail, factors.X);
  vmudn $v09, $v09, $v08.e1                          ## L:2310 |  ***25 | detail *= numbers.y;
  vmudn $v10, $v20, $v08.e1                          ## L:2311 |     26 | fraction = filteredLod * numbers.y;
  vand $v11, $v20, $v07.e1                           ## L:2312 |     27 | flip = filteredLod & factors.y;
  vmudn $v11, $v11, $v08.e3                          ## L:2313 |  ***31 | flip *= numbers.w;
  lqv $v12, 0, 480, $zero                            ## L:2314 |      ^ | vec16 word = load(ZERO, 0x1E0);
  vxor $v05, $v11, $v12.e4                           ## L:2267 |  ***35 | out = flip ^ word.X;
  vand $v13, $v04, $v12.e1                           ## L:2268 |     36 | part = alpha & word.y;
  vxor $v05, $v05, $v13.v                            ## L:2269 |  ***40 | out ^= part;
  vand $v13, $v09, $v12.e2                           ## L:2270 |     41 | part = detail & word.z;
  vxor $v05, $v05, $v13.v                            ## L:2271 |  ***45 | out ^= part;
  vand $v13, $v10, $v12.e3                           ## L:2272 |     46 | part = fraction & word.w;
  vxor $v05, $v05, $v13.v                            ## L:2273 |  ***50 | out ^= part;
  lqv $v12, 0, 496, $zero                            ## L:2316 |      ^ | word = load(ZERO, 0x1F0);
  vxor $v06, $v11, $v12.e4                           ## L:2267 |  ***54 | out = flip ^ word.X;
  vand $v13, $v04, $v12.e1                           ## L:2268 |     55 | part = alpha & word.y;
  vxor $v06, $v06, $v13.v                            ## L:2269 |  ***59 | out ^= part;
  vand $v13, $v09, $v12.e2                           ## L:2270 |     60 | part = detail & word.z;
  vxor $v06, $v06, $v13.v                            ## L:2271 |  ***64 | out ^= part;
  vand $v13, $v10, $v12.e3                           ## L:2272 |     65 | part = fraction & word.w;
  vxor $v06, $v06, $v13.v                            ## L:2273 |  ***69 | out ^= part;
  vand $v08, $v04, $v07.e0                           ## L:2320 |     70 | addend = alpha & factors.x;
  lqv $v09, 0, 480, $zero                            ## L:2321 |      ^ | vec16 word = load(ZERO, 0x1E0);
  lqv $v10, 0, 0, $zero                              ## L:2279 |  ***74 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v01, $v09.e0                           ## L:2281 |      ^ | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2282 |  ***78 | factor ^= shared;
  vmudl $v01, $v01, $v10.e1                          ## L:2284 |     79 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v01, $v09.e5                          ## L:2285 |  ***83 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2287 |     84 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v01, $v09.e6                          ## L:2288 |     85 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2289 |    *87 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v01, $v12, $v10.e1                          ## L:2290 |     88 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v01, $v01, $v00                               ## L:2291 |  ***92 | channel = max(channel, VZERO);
  vxor $v01, $v01, $v09.e7                           ## L:2292 |  ***96 | channel ^= word.W;
  vmudn $v01, $v01, $v10.e1                          ## L:2293 | ***100 | channel *= numbers.y;
  lqv $v10, 0, 0, $zero                              ## L:2279 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v02, $v09.e0                           ## L:2281 |    101 | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2282 | ***105 | factor ^= shared;
  vmudl $v02, $v02, $v10.e1                          ## L:2284 |    106 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v02, $v09.e5                          ## L:2285 | ***110 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2287 |    111 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v02, $v09.e6                          ## L:2288 |    112 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2289 |   *114 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v02, $v12, $v10.e1                          ## L:2290 |    115 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v02, $v02, $v00                               ## L:2291 | ***119 | channel = max(channel, VZERO);
  vxor $v02, $v02, $v09.e7                           ## L:2292 | ***123 | channel ^= word.W;
  vmudn $v02, $v02, $v10.e1                          ## L:2293 | ***127 | channel *= numbers.y;
  lqv $v10, 0, 0, $zero                              ## L:2279 |      ^ | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v03, $v09.e0                           ## L:2281 |    128 | factor = channel & word.x;
  vxor $v11, $v11, $v05.v                            ## L:2282 | ***132 | factor ^= shared;
  vmudl $v03, $v03, $v10.e1                          ## L:2284 |    133 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v03, $v09.e5                          ## L:2285 | ***137 | difference = channel:sint * word.Y;
  vmudn $v29, $v08, $v10.e1                          ## L:2287 |    138 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v03, $v09.e6                          ## L:2288 |    139 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2289 |   *141 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v03, $v12, $v10.e1                          ## L:2290 |    142 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v03, $v03, $v00                               ## L:2291 | ***146 | channel = max(channel, VZERO);
  vxor $v03, $v03, $v09.e7                           ## L:2292 | ***150 | channel ^= word.W;
  vmudn $v03, $v03, $v10.e1                          ## L:2293 | ***154 | channel *= numbers.y;
  lqv $v09, 0, 496, $zero                            ## L:2325 |      ^ | word = load(ZERO, 0x1F0);
  lqv $v10, 0, 0, $zero                              ## L:2279 | ***158 | vec16 numbers = load(ZERO, 0x000);
  vand $v11, $v04, $v09.e0                           ## L:2281 |      ^ | factor = channel & word.x;
  vxor $v11, $v11, $v06.v                            ## L:2282 | ***162 | factor ^= shared;
  vmudl $v04, $v04, $v10.e1                          ## L:2284 |    163 | asm_op("vmudl", channel, channel, numbers.y);
  vmudh $v12, $v04, $v09.e5                          ## L:2285 | ***167 | difference = channel:sint * word.Y;
  vmudn $v29, $v00, $v10.e1                          ## L:2287 |    168 | asm_op("vmudn", VTEMP, addend, numbers.y);
  vmadh $v29, $v04, $v09.e6                          ## L:2288 |    169 | asm_op("vmadh", VTEMP, channel, word.Z);
  vmadm $v29, $v12, $v11                             ## L:2289 |   *171 | asm_op("vmadm", VTEMP, difference, factor);
  vmadm $v04, $v12, $v10.e1                          ## L:2290 |    172 | asm_op("vmadm", channel, difference, numbers.y);
  vge $v04, $v04, $v00                               ## L:2291 | ***176 | channel = max(channel, VZERO);
  vxor $v04, $v04, $v09.e7                           ## L:2292 | ***180 | channel ^= word.W;
  vmudn $v04, $v04, $v10.e1                          ## L:2293 | ***184 | channel *= numbers.y;
KeepProgram:
  addiu $t0, $zero, 3264                             ## L:2355 |      ^ | u32 near = 0xCC0;
  lw $t1, 316($zero)                                 ## L:2356 |      2 | u32 far = load(ZERO, 0x13C);
  addiu $t1, $t1, 65328                              ## L:2357 |    **5 | far -= 208;
  addiu $t2, $zero, 207                              ## L:2358 |      6 | u32 length = 208 - 1;
  mfc0 $t3, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t3, $zero, AwaitDma                           ## L:375  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:231  |     10 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:232  |     11 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_WRITE                           ## L:233  |   **14 | set_dma_write(length);
FetchProgram:
  addiu $t0, $zero, 3264                             ## L:2366 |      ^ | u32 near = 0xCC0;
  lw $t1, 316($zero)                                 ## L:2367 |      2 | u32 far = load(ZERO, 0x13C);
  addiu $t1, $t1, 65328                              ## L:2368 |    **5 | far -= 208;
  addiu $t2, $zero, 207                              ## L:2369 |      6 | u32 length = 208 - 1;
  mfc0 $t3, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t3, $zero, AwaitDma                           ## L:375  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:224  |     10 | set_dma_addr_rsp(near);
  mtc0 $t1, COP0_DMA_RAMADDR                         ## L:225  |     11 | set_dma_addr_rdram(far);
  mtc0 $t2, COP0_DMA_READ                            ## L:226  |   **14 | set_dma_read(length);
LoadOperands:
  addiu $t0, $zero, 3408                             ## L:2377 |      ^ | u32 operands = 0xD50;
  lhu $s5, 0($t0)                                    ## L:2378 |      2 | minuends:u16 = load(operands, 0);
  lhu $sp, 2($t0)                                    ## L:2379 |      3 | subtrahends:u16 = load(operands, 2);
  lhu $t6, 4($t0)                                    ## L:2380 |      4 | redFactor:u16 = load(operands, 4);
  lhu $t7, 6($t0)                                    ## L:2381 |      5 | greenFactor:u16 = load(operands, 6);
  lhu $t8, 8($t0)                                    ## L:2382 |      6 | blueFactor:u16 = load(operands, 8);
  lhu $t9, 10($t0)                                   ## L:2383 |      7 | redAddend:u16 = load(operands, 10);
  lqv $v26, 0, 240, $zero                            ## L:2384 |      8 | mode = load(ZERO, 0x0F0);
  lqv $v27, 0, 0, $zero                              ## L:2385 |      9 | numbers = load(ZERO, 0x000);
  lqv $v16, 0, 32, $zero                             ## L:2386 |     10 | ones = load(ZERO, 0x020);
PrepareStages:
  lw $a1, 316($zero)                                 ## L:2393 |      ^ | stream = load(ZERO, 0x13C);
  addiu $a1, $a1, 128                                ## L:2394 |    **4 | stream += 128;
  addiu $t0, $zero, 3072                             ## L:2395 |      5 | u32 near = -1024 + 0x1000;
  addiu $t1, $zero, 95                               ## L:2396 |      6 | u32 length = 95;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |      7 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *9 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:224  |     10 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:225  |     11 | set_dma_addr_rdram(far);
  mtc0 $t1, COP0_DMA_READ                            ## L:226  |   **14 | set_dma_read(length);
  addiu $a1, $a1, 96                                 ## L:2399 |     15 | stream += 96;
  or $a2, $zero, $zero                               ## L:2400 |     16 | arriving = 0;
  addiu $a3, $zero, 670                              ## L:2401 |     17 | stipplePhases = 0x2A0 - 2;
  vxor $v24, $v00, $v00.v                            ## L:2402 |      ^ | chromaFailed = VZERO ^ VZERO;
  vxor $v25, $v00, $v00.v                            ## L:2403 |     18 | stippled = VZERO ^ VZERO;
  addiu $t0, $zero, 944                              ## L:2404 |      ^ | near = 0x3B0;
  sqv $v00, 0, 0, $t0                                ## L:2405 |     19 | store(VZERO, near, 0);
  sqv $v00, 0, 16, $t0                               ## L:2406 |     20 | store(VZERO, near, 16);
NextStipplePhases:
  addiu $a3, $a3, 2                                  ## L:2412 |      ^ | stipplePhases += 2;
NextStage:
  lhu $t0, 0($a0)                                    ## L:2418 |      ^ | u16 entry = load(stage, 0);
  addiu $a0, $a0, 2                                  ## L:2419 |      2 | stage += 2;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  j $t0                                              ## L:2421 |     *4 | goto entry;
  nop                                                ## L:2421 |     *6 | goto entry;
BeginStages:
  addiu $a0, $zero, 3440                             ## L:2439 |      ^ | stage = 0xD70;
  addiu $t0, $zero, 832                              ## L:2440 |      2 | u32 slot = 0x340;
  lqv $v07, 0, -1024, $a2                            ## L:2442 |      3 | vec16 half = load(arriving, -1024);
  sqv $v07, 0, 0, $t0                                ## L:2443 |   ***7 | store(half, slot, 0);
  lqv $v07, 0, -1008, $a2                            ## L:2444 |      8 | half = load(arriving, -1008);
  sqv $v07, 0, 16, $t0                               ## L:2445 |  ***12 | store(half, slot, 16);
  vaddc $v19, $v19, $v26.e6                          ## L:2447 |      ^ | column += mode.Z;
  vlt $v29, $v19, $v20                               ## L:2448 |  ***16 | alive = column < width ? ones : VZERO;
  vmrg $v06, $v16, $v00                              ## L:2448 |     17 | alive = column < width ? ones : VZERO;
  lqv $v07, 0, 512, $zero                            ## L:2450 |      ^ | vec16 low = load(ZERO, 0x200);
  lqv $v08, 0, 528, $zero                            ## L:2451 |  ***21 | vec16 level = load(ZERO, 0x210);
  vaddc $v29, $v07, $v17.e3                          ## L:2452 |      ^ | VTEMP = low + shadeLow.w;
  vadd $v29, $v08, $v18.e3                           ## L:2453 |  ***25 | VTEMP:sint = level + shadeHigh.w;
  vsar $v07, COP2_ACC_LO                             ## L:2454 |     26 | low = get_acc_low();
  lqv $v09, 0, 0, $zero                              ## L:1727 |      ^ | vec16 numbers = load(ZERO, 0x000);
  lqv $v10, 0, 32, $zero                             ## L:1728 |     27 | vec16 ones = load(ZERO, 0x020);
  lqv $v11, 0, -576, $zero                           ## L:1729 |   **30 | vec16 zone = load(ZERO, -576);
  vmudl $v29, $v07, $v09.e7                          ## L:1731 |      ^ | asm_op("vmudl", VTEMP, mantissa, numbers.W);
  vmadn $v08, $v10, $v10                             ## L:1732 |     31 | asm_op("vmadn", level, ones, ones);
  vmadn $v05, $v10, $v11.e5                          ## L:1733 |   **34 | asm_op("vmadn", depth, ones, zone.Y);
  lqv $v09, 0, 256, $zero                            ## L:2456 |      ^ | vec16 fogMode = load(ZERO, 0x100);
  lqv $v11, 0, 240, $zero                            ## L:1764 |     35 | vec16 mode = load(ZERO, 0x0F0);
  lqv $v12, 0, -576, $zero                           ## L:1765 |     36 | vec16 zone = load(ZERO, -576);
  vor $v10, $v00, $v12.e0                            ## L:1766 |  ***40 | entry = zone.x;
  vlt $v29, $v08, $v11.e6                            ## L:1767 |     41 | entry = level < mode.Z ? entry : zone.y;
  vmrg $v10, $v10, $v12.e1                           ## L:1767 |   **44 | entry = level < mode.Z ? entry : zone.y;
  vlt $v29, $v08, $v27.e5                            ## L:1768 |     45 | entry = level < numbers.Y ? entry : zone.z;
  vmrg $v10, $v10, $v12.e2                           ## L:1768 |   **48 | entry = level < numbers.Y ? entry : zone.z;
  vlt $v29, $v08, $v09.e6                            ## L:1769 |     49 | entry = level < fogMode.Z ? entry : zone.w;
  vmrg $v10, $v10, $v12.e3                           ## L:1769 |   **52 | entry = level < fogMode.Z ? entry : zone.w;
  vlt $v29, $v08, $v27.e7                            ## L:1770 |     53 | entry = level < numbers.W ? entry : zone.X;
  vmrg $v10, $v10, $v12.e4                           ## L:1770 |   **56 | entry = level < numbers.W ? entry : zone.X;
  vmudn $v08, $v08, $v09.e4                          ## L:1772 |     57 | level *= fogMode.X;
  vand $v08, $v08, $v09.e5                           ## L:1773 |  ***61 | level &= fogMode.Y;
  vand $v07, $v10, $v27.e3                           ## L:1774 |     62 | delta = entry & numbers.w;
  lqv $v11, 0, 32, $zero                             ## L:1775 |      ^ | vec16 ones = load(ZERO, 0x020);
  vmudn $v29, $v11, $v11                             ## L:1777 |  ***66 | asm_op("vmudn", VTEMP, ones, ones);
  vmadl $v29, $v10, $v27.e1                          ## L:1778 |     67 | asm_op("vmadl", VTEMP, entry, numbers.y);
  vmadl $v23, $v07, $v08                             ## L:1779 |     68 | asm_op("vmadl", amount, delta, level);
  lqv $v10, 0, -768, $zero                           ## L:2463 |      ^ | vec16 still = load(ZERO, -768);
  vand $v07, $v18, $v10.e2                           ## L:2464 |  ***72 | wholes = shadeHigh & still.z;
  lqv $v08, 0, 416, $zero                            ## L:2466 |      ^ | low = load(ZERO, 0x1A0);
  lqv $v09, 0, 432, $zero                            ## L:2467 |  ***76 | channel = load(ZERO, 0x1B0);
  vaddc $v29, $v08, $v17.e0                          ## L:2468 |      ^ | VTEMP = low + shadeLow.x;
  vadd $v09, $v09, $v07.e0                           ## L:2469 |  ***80 | channel:sint += wholes.x;
  lqv $v10, 0, -768, $zero                           ## L:2427 |      ^ | vec16 still = load(ZERO, -768);
  vand $v11, $v09, $v10.e2                           ## L:2429 |  ***84 | whole = channel & still.z;
  vmudn $v09, $v09, $v27.e1                          ## L:2430 |     85 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2431 |   **88 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2431 |     89 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v27.e1                            ## L:2432 |     90 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v27.e2                           ## L:2432 |   **93 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 32, $t0                               ## L:2471 |  ***97 | store_vec_s8(channel, slot, 32);
  lqv $v08, 0, 448, $zero                            ## L:2472 |     98 | low = load(ZERO, 0x1C0);
  lqv $v09, 0, 464, $zero                            ## L:2473 | ***102 | channel = load(ZERO, 0x1D0);
  vaddc $v29, $v08, $v17.e1                          ## L:2474 |      ^ | VTEMP = low + shadeLow.y;
  vadd $v09, $v09, $v07.e1                           ## L:2475 | ***106 | channel:sint += wholes.y;
  lqv $v10, 0, -768, $zero                           ## L:2427 |      ^ | vec16 still = load(ZERO, -768);
  vand $v11, $v09, $v10.e2                           ## L:2429 | ***110 | whole = channel & still.z;
  vmudn $v09, $v09, $v27.e1                          ## L:2430 |    111 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2431 |  **114 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2431 |    115 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v27.e1                            ## L:2432 |    116 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v27.e2                           ## L:2432 |  **119 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 40, $t0                               ## L:2477 | ***123 | store_vec_s8(channel, slot, 40);
  lqv $v08, 0, 480, $zero                            ## L:2478 |    124 | low = load(ZERO, 0x1E0);
  lqv $v09, 0, 496, $zero                            ## L:2479 | ***128 | channel = load(ZERO, 0x1F0);
  vaddc $v29, $v08, $v17.e2                          ## L:2480 |      ^ | VTEMP = low + shadeLow.z;
  vadd $v09, $v09, $v07.e2                           ## L:2481 | ***132 | channel:sint += wholes.z;
  lqv $v10, 0, -768, $zero                           ## L:2427 |      ^ | vec16 still = load(ZERO, -768);
  vand $v11, $v09, $v10.e2                           ## L:2429 | ***136 | whole = channel & still.z;
  vmudn $v09, $v09, $v27.e1                          ## L:2430 |    137 | channel *= numbers.y;
  vne $v29, $v11, $v10.e2                            ## L:2431 |  **140 | channel = whole != still.z ? channel : VZERO;
  vmrg $v09, $v09, $v00                              ## L:2431 |    141 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v11, $v27.e1                            ## L:2432 |    142 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v09, $v09, $v27.e2                           ## L:2432 |  **145 | channel = whole != numbers.y ? channel : numbers.z;
  spv $v09, 0, 48, $t0                               ## L:2483 | ***149 | store_vec_s8(channel, slot, 48);
FetchTexels:
  addiu $t0, $a2, 96                                 ## L:2491 |      ^ | u32 near = arriving + 96;
  andi $t0, $t0, 96                                  ## L:2492 |      2 | near &= 96;
  ori $t0, $t0, 3072                                 ## L:2493 |      3 | near |= -1024 + 0x1000;
  addiu $t1, $zero, 31                               ## L:2494 |      4 | u32 length = 31;
  mfc0 $t2, COP0_DMA_FULL # inline-ASM               ## L:374  |      0 | asm("mfc0 %0, COP0_DMA_FULL", full);
  bne $t2, $zero, AwaitDma                           ## L:375  |      5 | if(full != 0) goto AwaitDma;
  nop                                                ## L:375  |     *7 | if(full != 0) goto AwaitDma;
  ## fence # inline-ASM                              ## L:204  |      0 | macro fence() { asm("## fence"); }
  mtc0 $t0, COP0_DMA_SPADDR                          ## L:224  |      8 | set_dma_addr_rsp(near);
  mtc0 $a1, COP0_DMA_RAMADDR                         ## L:225  |      9 | set_dma_addr_rdram(far);
  mtc0 $t1, COP0_DMA_READ                            ## L:226  |   **12 | set_dma_read(length);
  addiu $a1, $a1, 32                                 ## L:2497 |     13 | stream += 32;
  addiu $a2, $a2, 32                                 ## L:2498 |     14 | arriving += 32;
  andi $a2, $a2, 96                                  ## L:2499 |     15 | arriving &= 96;
TestStipple:
  subu $t0, $s2, $s1                                 ## L:2520 |      ^ | u32 columns = upperRow - pixels;
  srl $t0, $t0, 1                                    ## L:2521 |      2 | columns >>= 1;
  lbu $t1, 0($a3)                                    ## L:2523 |      3 | upper:u8 = load(stipplePhases, 0);
  lbu $t2, 1($a3)                                    ## L:2524 |      4 | lower:u8 = load(stipplePhases, 1);
  srl $t3, $t1, 3                                    ## L:2506 |     *6 | u32 word = bits >> 3;
  andi $t3, $t3, 12                                  ## L:2507 |      7 | word &= 12;
  lw $t3, 656($t3)                                   ## L:2508 |      8 | word = load(word, 0x290);
  addu $t1, $t1, $t0                                 ## L:2509 |      9 | bits += columns;
  subu $t4, $zero, $t1                               ## L:2510 |     10 | u32 wrapped = ZERO - bits;
  srlv $t4, $t3, $t4                                 ## L:2511 |     11 | asm_op("srlv", wrapped, word, wrapped);
  sllv $t1, $t3, $t1                                 ## L:2512 |     12 | asm_op("sllv", bits, word, bits);
  or $t1, $t1, $t4                                   ## L:2513 |     13 | bits |= wrapped;
  srl $t1, $t1, 28                                   ## L:2514 |     14 | bits >>= 28;
  srl $t3, $t2, 3                                    ## L:2506 |     15 | u32 word = bits >> 3;
  andi $t3, $t3, 12                                  ## L:2507 |     16 | word &= 12;
  lw $t3, 656($t3)                                   ## L:2508 |     17 | word = load(word, 0x290);
  addu $t2, $t2, $t0                                 ## L:2509 |     18 | bits += columns;
  subu $t4, $zero, $t2                               ## L:2510 |     19 | u32 wrapped = ZERO - bits;
  srlv $t4, $t3, $t4                                 ## L:2511 |     20 | asm_op("srlv", wrapped, word, wrapped);
  sllv $t2, $t3, $t2                                 ## L:2512 |     21 | asm_op("sllv", bits, word, bits);
  or $t2, $t2, $t4                                   ## L:2513 |     22 | bits |= wrapped;
  srl $t2, $t2, 28                                   ## L:2514 |     23 | bits >>= 28;
  sll $t1, $t1, 4                                    ## L:2527 |     24 | upper <<= 4;
  or $t1, $t1, $t2                                   ## L:2528 |     25 | upper |= lower;
  addiu $t3, $zero, 816                              ## L:2529 |     26 | u32 place = 0x330;
  sw $t1, 0($t3)                                     ## L:2530 |     27 | store(upper, place, 0);
  llv $v07, 0, 0, $t3                                ## L:2532 |     28 | bits.xy = load(place, 0).xy;
  lqv $v08, 0, 640, $zero                            ## L:2533 |     29 | vec16 passing = load(ZERO, 0x280);
  vand $v08, $v08, $v07.e1                           ## L:2534 |  ***33 | passing &= bits.y;
  vadd $v25, $v25, $v06.v                            ## L:2535 |     34 | stippled:sint += alive;
  vne $v29, $v08, $v00                               ## L:2536 |   **37 | alive = passing != VZERO ? alive : VZERO;
  vmrg $v06, $v06, $v00                              ## L:2536 |     38 | alive = passing != VZERO ? alive : VZERO;
  vsub $v25, $v25, $v06.v                            ## L:2537 |  ***42 | stippled:sint -= alive;
WrapAlpha:
  lqv $v07, 0, 544, $zero                            ## L:2543 |      ^ | vec16 low = load(ZERO, 0x220);
  lqv $v08, 0, 560, $zero                            ## L:2544 |   ***5 | vec16 channel = load(ZERO, 0x230);
  vaddc $v29, $v07, $v17.e4                          ## L:2545 |      ^ | VTEMP = low + shadeLow.X;
  vadd $v29, $v08, $v18.e4                           ## L:2546 |   ***9 | VTEMP:sint = channel + shadeHigh.X;
  vsar $v08, COP2_ACC_LO                             ## L:2547 |     10 | channel = get_acc_low();
  lqv $v09, 0, -768, $zero                           ## L:2427 |      ^ | vec16 still = load(ZERO, -768);
  vand $v10, $v08, $v09.e2                           ## L:2429 |  ***14 | whole = channel & still.z;
  vmudn $v08, $v08, $v27.e1                          ## L:2430 |     15 | channel *= numbers.y;
  vne $v29, $v10, $v09.e2                            ## L:2431 |   **18 | channel = whole != still.z ? channel : VZERO;
  vmrg $v08, $v08, $v00                              ## L:2431 |     19 | channel = whole != still.z ? channel : VZERO;
  vne $v29, $v10, $v27.e1                            ## L:2432 |     20 | channel = whole != numbers.y ? channel : numbers.z;
  vmrg $v08, $v08, $v27.e2                           ## L:2432 |   **23 | channel = whole != numbers.y ? channel : numbers.z;
  addiu $t0, $zero, 864                              ## L:2549 |      ^ | u32 slot = 0x360;
  spv $v08, 0, 24, $t0                               ## L:2550 |  ***27 | store_vec_s8(channel, slot, 24);
WrapZ:
  lqv $v07, 0, 576, $zero                            ## L:2557 |      ^ | vec16 low = load(ZERO, 0x240);
  lqv $v08, 0, 592, $zero                            ## L:2558 |   ***5 | vec16 high = load(ZERO, 0x250);
  vaddc $v07, $v07, $v17.e5                          ## L:2559 |      ^ | low += shadeLow.Y;
  vadd $v29, $v08, $v18.e5                           ## L:2560 |   ***9 | VTEMP:sint = high + shadeHigh.Y;
  vsar $v08, COP2_ACC_LO                             ## L:2561 |     10 | high = get_acc_low();
  lqv $v09, 0, -768, $zero                           ## L:2562 |      ^ | vec16 still = load(ZERO, -768);
  vmudl $v29, $v07, $v09.e0                          ## L:2565 |  ***14 | asm_op("vmudl", VTEMP, low, still.x);
  vmadn $v10, $v08, $v09.e0                          ## L:2566 |     15 | asm_op("vmadn", z, high, still.x);
  vsar $v08, COP2_ACC_MD                             ## L:2567 |     16 | high = get_acc_mid();
  vne $v29, $v08, $v09.e1                            ## L:2568 |  ***20 | low = high != still.y ? z : VZERO;
  vmrg $v07, $v10, $v00                              ## L:2568 |     21 | low = high != still.y ? z : VZERO;
  vne $v29, $v08, $v16                               ## L:2569 |     22 | high = high != ones ? z : numbers.x;
  vmrg $v08, $v10, $v27.e0                           ## L:2569 |     23 | high = high != ones ? z : numbers.x;
  vne $v29, $v10, $v27.e0                            ## L:2570 |     24 | low = z != numbers.x ? z : low;
  vmrg $v07, $v10, $v07                              ## L:2570 |     25 | low = z != numbers.x ? z : low;
  vne $v29, $v10, $v00                               ## L:2571 |     26 | z = z != VZERO ? low : high;
  vmrg $v10, $v07, $v08                              ## L:2571 |   **29 | z = z != VZERO ? low : high;
  addiu $t0, $zero, 968                              ## L:2572 |      ^ | u32 slot = 0x3C8;
  spv $v10, 0, 0, $t0                                ## L:2573 |  ***33 | store_vec_s8(z, slot, 0);
  lqv $v11, 0, -752, $zero                           ## L:2574 |     34 | vec16 depthMode = load(ZERO, -752);
  vxor $v10, $v10, $v26.e7                           ## L:2575 |      ^ | z ^= mode.W;
  vlt $v29, $v00, $v11.e6                            ## L:2576 |  ***38 | depth = VZERO < depthMode.Z ? z : depth;
  vmrg $v05, $v10, $v05                              ## L:2576 |     39 | depth = VZERO < depthMode.Z ? z : depth;
ChooseLocal:
  addiu $t0, $zero, 832                              ## L:2583 |      ^ | u32 slot = 0x340;
  addiu $t1, $zero, 3264                             ## L:2584 |      2 | u32 color0 = 0xCC0;
  lpv $v07, 0, 24, $t0                               ## L:2585 |      3 | vec16 chooser = load_vec_s8(slot, 24);
  lpv $v08, 0, 32, $t0                               ## L:2586 |      4 | vec16 litRed = load_vec_s8(slot, 32);
  lpv $v09, 0, 40, $t0                               ## L:2587 |      5 | vec16 litGreen = load_vec_s8(slot, 40);
  lpv $v10, 0, 48, $t0                               ## L:2588 |      6 | vec16 litBlue = load_vec_s8(slot, 48);
  lpv $v01, 0, 0, $t1                                ## L:2589 |      7 | red = load_vec_s8(color0, 0);
  lpv $v02, 0, 8, $t1                                ## L:2590 |      8 | green = load_vec_s8(color0, 8);
  lpv $v03, 0, 16, $t1                               ## L:2591 |      9 | blue = load_vec_s8(color0, 16);
  vlt $v29, $v07, $v00                               ## L:2592 |      ^ | litRed = chooser < VZERO ? red : litRed;
  vmrg $v08, $v01, $v08                              ## L:2592 |    *11 | litRed = chooser < VZERO ? red : litRed;
  vmrg $v09, $v02, $v09                              ## L:2593 |     12 | litGreen = select(green, litGreen);
  vmrg $v10, $v03, $v10                              ## L:2594 |   **15 | litBlue = select(blue, litBlue);
  spv $v08, 0, 64, $t0                               ## L:2595 |      ^ | store_vec_s8(litRed, slot, 64);
  spv $v09, 0, 72, $t0                               ## L:2596 |     16 | store_vec_s8(litGreen, slot, 72);
  spv $v10, 0, 80, $t0                               ## L:2597 |   **19 | store_vec_s8(litBlue, slot, 80);
FogBySlot:
  lhu $t0, 3436($zero)                               ## L:2604 |      ^ | u16 slot = load(ZERO, 0xD6C);
  luv $v07, 0, 0, $t0                                ## L:2605 |    **4 | vec16 factor = load_vec_u8(slot, 0);
  vmudl $v29, $v07, $v26.e5                          ## L:2607 |   ***8 | asm_op("vmudl", VTEMP, factor, mode.Y);
  vmadn $v23, $v16, $v16                             ## L:2608 |      9 | asm_op("vmadn", fogAmount, ones, ones);
TestAnyDepth:
  ldv $v07, 0, 248, $s2                              ## L:2616 |      ^ | older.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:2617 |      2 | older.XYZW = load(lowerRow, 248).xyzw;
  lqv $v10, 0, -752, $zero                           ## L:2618 |      3 | vec16 depthMode = load(ZERO, -752);
  vadd $v05, $v05, $v10.e0                           ## L:2619 |   ***7 | depth:sint += depthMode.x;
  vand $v08, $v05, $v10.e1                           ## L:2620 |  ***11 | newer = depth & depthMode.y;
  vor $v08, $v08, $v10.e2                            ## L:2621 |  ***15 | newer |= depthMode.z;
  vxor $v05, $v05, $v26.e7                           ## L:2622 |     16 | depth ^= mode.W;
  vxor $v07, $v07, $v26.e7                           ## L:2623 |     17 | older ^= mode.W;
  vor $v09, $v00, $v10.e3                            ## L:2624 |     18 | passing = VZERO | depthMode.w;
  vlt $v29, $v08, $v07                               ## L:2625 |   **21 | passing = newer < older ? passing : depthMode.Y;
  vmrg $v09, $v09, $v10.e5                           ## L:2625 |     22 | passing = newer < older ? passing : depthMode.Y;
  vne $v29, $v08, $v07                               ## L:2626 |     23 | passing = newer != older ? passing : depthMode.X;
  vmrg $v09, $v09, $v10.e4                           ## L:2626 |   **26 | passing = newer != older ? passing : depthMode.X;
  vand $v06, $v06, $v09.v                            ## L:2627 |  ***30 | alive &= passing;
CombineColor:
  addiu $t0, $zero, 920                              ## L:2651 |      ^ | u32 unfogged = 0x398;
  lqv $v07, 0, -736, $zero                           ## L:2652 |      2 | vec16 word = load(ZERO, -736);
  lqv $v08, 0, -768, $zero                           ## L:2653 |      3 | vec16 still = load(ZERO, -768);
  lqv $v12, 0, -704, $zero                           ## L:2656 |      4 | vec16 output = load(ZERO, -704);
  vmudh $v29, $v16, $v12.e4                          ## L:2657 |   ***8 | VTEMP = ones:sint * output.X;
  vmadh $v11, $v23, $v12.e5                          ## L:2658 |      9 | kept = fogAmount:sint +* output.Y;
  lqv $v12, 0, 256, $zero                            ## L:2660 |      ^ | vec16 fogMode = load(ZERO, 0x100);
  luv $v09, 0, 0, $s5                                ## L:2662 |     10 | channel = load_vec_u8(minuends, 0);
  luv $v10, 0, 0, $sp                                ## L:2663 |     11 | subtrahend = load_vec_u8(subtrahends, 0);
  vsub $v09, $v09, $v10.v                            ## L:2636 |  ***15 | channel:sint -= subtrahend;
  luv $v13, 0, 0, $t6                                ## L:2637 |      ^ | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t9                                ## L:2638 |     16 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v14, $v16                             ## L:2640 |  ***20 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v09, $v13                             ## L:2641 |     21 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v09, $v09, $v07.e0                          ## L:2642 |     22 | asm_op("vmacu", channel, channel, word.x);
  vxor $v09, $v09, $v07.e1                           ## L:2643 |  ***26 | channel ^= word.y;
  vand $v09, $v09, $v08.e4                           ## L:2644 |  ***30 | channel &= still.X;
  suv $v09, 0, 0, $t0                                ## L:2665 |  ***34 | store_vec_u8(channel, unfogged, 0);
  vmudm $v29, $v23, $v12.e0                          ## L:2666 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.x);
  vmacu $v09, $v09, $v11                             ## L:2667 |     35 | asm_op("vmacu", channel, channel, kept);
  vlt $v01, $v09, $v27.e3                            ## L:2668 |  ***39 | red = min(channel, numbers.w);
  lhu $t1, 3420($zero)                               ## L:2670 |      ^ | u16 greenAddend = load(ZERO, 0xD5C);
  luv $v09, 0, 8, $s5                                ## L:2671 |     40 | channel = load_vec_u8(minuends, 8);
  luv $v10, 0, 8, $sp                                ## L:2672 |     41 | subtrahend = load_vec_u8(subtrahends, 8);
  vsub $v09, $v09, $v10.v                            ## L:2636 |  ***45 | channel:sint -= subtrahend;
  luv $v13, 0, 0, $t7                                ## L:2637 |      ^ | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t1                                ## L:2638 |     46 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v14, $v16                             ## L:2640 |  ***50 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v09, $v13                             ## L:2641 |     51 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v09, $v09, $v07.e0                          ## L:2642 |     52 | asm_op("vmacu", channel, channel, word.x);
  vxor $v09, $v09, $v07.e1                           ## L:2643 |  ***56 | channel ^= word.y;
  vand $v09, $v09, $v08.e4                           ## L:2644 |  ***60 | channel &= still.X;
  suv $v09, 0, 8, $t0                                ## L:2674 |  ***64 | store_vec_u8(channel, unfogged, 8);
  vmudm $v29, $v23, $v12.e1                          ## L:2675 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.y);
  vmacu $v09, $v09, $v11                             ## L:2676 |     65 | asm_op("vmacu", channel, channel, kept);
  vlt $v02, $v09, $v27.e3                            ## L:2677 |  ***69 | green = min(channel, numbers.w);
  lhu $t2, 3422($zero)                               ## L:2679 |      ^ | u16 blueAddend = load(ZERO, 0xD5E);
  luv $v09, 0, 16, $s5                               ## L:2680 |     70 | channel = load_vec_u8(minuends, 16);
  luv $v10, 0, 16, $sp                               ## L:2681 |     71 | subtrahend = load_vec_u8(subtrahends, 16);
  vsub $v09, $v09, $v10.v                            ## L:2636 |  ***75 | channel:sint -= subtrahend;
  luv $v13, 0, 0, $t8                                ## L:2637 |      ^ | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v14, 0, 0, $t2                                ## L:2638 |     76 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v14, $v16                             ## L:2640 |  ***80 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v09, $v13                             ## L:2641 |     81 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v09, $v09, $v07.e0                          ## L:2642 |     82 | asm_op("vmacu", channel, channel, word.x);
  vxor $v09, $v09, $v07.e1                           ## L:2643 |  ***86 | channel ^= word.y;
  vand $v09, $v09, $v08.e4                           ## L:2644 |  ***90 | channel &= still.X;
  suv $v09, 0, 16, $t0                               ## L:2683 |  ***94 | store_vec_u8(channel, unfogged, 16);
  vmudm $v29, $v23, $v12.e2                          ## L:2684 |      ^ | asm_op("vmudm", VTEMP, fogAmount, fogMode.z);
  vmacu $v09, $v09, $v11                             ## L:2685 |     95 | asm_op("vmacu", channel, channel, kept);
  vlt $v03, $v09, $v27.e3                            ## L:2686 |  ***99 | blue = min(channel, numbers.w);
TestChroma:
  lhu $t0, 3432($zero)                               ## L:2692 |      ^ | u16 slot = load(ZERO, 0xD68);
  lqv $v07, 0, -736, $zero                           ## L:2693 |      2 | vec16 key = load(ZERO, -736);
  luv $v08, 0, 0, $t0                                ## L:2694 |     *4 | vec16 misses = load_vec_u8(slot, 0);
  luv $v09, 0, 8, $t0                                ## L:2695 |      5 | vec16 greenMisses = load_vec_u8(slot, 8);
  luv $v10, 0, 16, $t0                               ## L:2696 |    **8 | vec16 blueMisses = load_vec_u8(slot, 16);
  vxor $v08, $v08, $v07.e2                           ## L:2697 |      ^ | misses ^= key.z;
  vxor $v09, $v09, $v07.e3                           ## L:2698 |      9 | greenMisses ^= key.w;
  vxor $v10, $v10, $v07.e4                           ## L:2699 |   **12 | blueMisses ^= key.X;
  vadd $v24, $v24, $v06.v                            ## L:2700 |     13 | chromaFailed:sint += alive;
  vor $v08, $v08, $v09.v                             ## L:2701 |     14 | misses |= greenMisses;
  vsub $v10, $v00, $v10.v                            ## L:2703 |    *16 | blueMisses:sint = VZERO - blueMisses;
  vne $v29, $v08, $v10                               ## L:2704 |  ***20 | alive = misses != blueMisses ? alive : VZERO;
  vmrg $v06, $v06, $v00                              ## L:2704 |     21 | alive = misses != blueMisses ? alive : VZERO;
  vsub $v24, $v24, $v06.v                            ## L:2705 |  ***25 | chromaFailed:sint -= alive;
CombineAlpha:
  lhu $t0, 3424($zero)                               ## L:2712 |      ^ | u16 minuend = load(ZERO, 0xD60);
  lhu $t1, 3426($zero)                               ## L:2713 |      2 | u16 subtrahend = load(ZERO, 0xD62);
  lhu $t2, 3428($zero)                               ## L:2714 |      3 | u16 factor = load(ZERO, 0xD64);
  lhu $t3, 3430($zero)                               ## L:2715 |      4 | u16 addend = load(ZERO, 0xD66);
  luv $v07, 0, 0, $t0                                ## L:2716 |      5 | vec16 channel = load_vec_u8(minuend, 0);
  luv $v08, 0, 0, $t1                                ## L:2717 |      6 | vec16 passing = load_vec_u8(subtrahend, 0);
  lqv $v09, 0, -704, $zero                           ## L:2718 |      7 | vec16 output = load(ZERO, -704);
  lqv $v10, 0, -768, $zero                           ## L:2719 |   **10 | vec16 still = load(ZERO, -768);
  vsub $v07, $v07, $v08.v                            ## L:2636 |      ^ | channel:sint -= subtrahend;
  luv $v11, 0, 0, $t2                                ## L:2637 |     11 | vec16 scale = load_vec_u8(factorSlot, 0);
  luv $v12, 0, 0, $t3                                ## L:2638 |     12 | vec16 base = load_vec_u8(addendSlot, 0);
  vmudh $v29, $v12, $v16                             ## L:2640 |  ***16 | asm_op("vmudh", VTEMP, base, ones);
  vmacf $v29, $v07, $v11                             ## L:2641 |     17 | asm_op("vmacf", VTEMP, channel, scale);
  vmacu $v07, $v07, $v09.e0                          ## L:2642 |     18 | asm_op("vmacu", channel, channel, word.x);
  vxor $v07, $v07, $v09.e1                           ## L:2643 |  ***22 | channel ^= word.y;
  vand $v07, $v07, $v10.e4                           ## L:2644 |  ***26 | channel &= still.X;
  vmudl $v04, $v07, $v26.e5                          ## L:2722 |  ***30 | asm_op("vmudl", alpha, channel, mode.Y);
  lhu $t0, 3434($zero)                               ## L:2724 |      ^ | minuend = load(ZERO, 0xD6A);
  luv $v08, 0, 0, $t0                                ## L:2725 |   **33 | passing = load_vec_u8(minuend, 0);
  vand $v08, $v08, $v09.e3                           ## L:2726 |  ***37 | passing &= output.w;
  veq $v29, $v08, $v09.e3                            ## L:2727 |  ***41 | passing = passing == output.w ? alive : VZERO;
  vmrg $v08, $v06, $v00                              ## L:2727 |     42 | passing = passing == output.w ? alive : VZERO;
  lqv $v11, 0, 288, $zero                            ## L:2728 |      ^ | vec16 alphaMode = load(ZERO, 0x120);
  vsub $v07, $v04, $v11.e0                           ## L:2729 |  ***46 | channel:sint = alpha - alphaMode.x;
  vand $v07, $v07, $v27.e3                           ## L:2730 |  ***50 | channel &= numbers.w;
  vadd $v22, $v22, $v06.v                            ## L:2731 |     51 | alphaFailed:sint += alive;
  vlt $v29, $v07, $v11.e1                            ## L:2732 |   **54 | alive = channel < alphaMode.y ? passing : VZERO;
  vmrg $v06, $v08, $v00                              ## L:2732 |     55 | alive = channel < alphaMode.y ? passing : VZERO;
  vsub $v22, $v22, $v06.v                            ## L:2733 |  ***59 | alphaFailed:sint -= alive;
BlendAny:
  lqv $v11, 0, 272, $zero                            ## L:2781 |      ^ | vec16 blend = load(ZERO, 0x110);
  lqv $v12, 0, -720, $zero                           ## L:2782 |      2 | vec16 storedMode = load(ZERO, -720);
  ldv $v10, 0, 248, $s2                              ## L:2739 |      3 | high.xyzw = load(upperRow, 248).xyzw;
  ldv $v10, 8, 248, $s3                              ## L:2740 |      4 | high.XYZW = load(lowerRow, 248).xyzw;
  vand $v08, $v10, $v12.e0                           ## L:2741 |   ***8 | low = high & storedMode.x;
  vor $v08, $v08, $v12.e1                            ## L:2742 |  ***12 | low |= storedMode.y;
  vmudl $v10, $v10, $v12.e2                          ## L:2744 |     13 | asm_op("vmudl", high, high, storedMode.z);
  vmudh $v29, $v16, $v11.e0                          ## L:2784 |     14 | VTEMP = ones:sint * blend.x;
  vmadh $v29, $v04, $v11.e1                          ## L:2785 |     15 | VTEMP = alpha:sint +* blend.y;
  vmadh $v07, $v08, $v12.e4                          ## L:2786 |     16 | newWeight = oldWeight:sint +* storedMode.X;
  vmudh $v29, $v16, $v11.e4                          ## L:2787 |     17 | VTEMP = ones:sint * blend.X;
  vmadh $v29, $v04, $v11.e5                          ## L:2788 |     18 | VTEMP = alpha:sint +* blend.Y;
  vmadh $v08, $v08, $v12.e5                          ## L:2789 |     19 | oldWeight = oldWeight:sint +* storedMode.Y;
  vmudh $v29, $v16, $v12.e3                          ## L:2791 |     20 | VTEMP = ones:sint * storedMode.w;
  vmadh $v29, $v04, $v12.e6                          ## L:2792 |     21 | VTEMP = alpha:sint +* storedMode.Z;
  vmadh $v09, $v10, $v26.e5                          ## L:2793 |     22 | newHigh = oldHigh:sint +* mode.Y;
  vlt $v07, $v07, $v09                               ## L:2794 |  ***26 | newWeight = min(newWeight, newHigh);
  vmudh $v09, $v10, $v12.e4                          ## L:2795 |     27 | newHigh = oldHigh:sint * storedMode.X;
  vmudh $v10, $v10, $v12.e5                          ## L:2796 |     28 | oldHigh = oldHigh:sint * storedMode.Y;
  addiu $t0, $zero, 920                              ## L:2798 |      ^ | u32 slot = 0x398;
  ldv $v11, 0, -8, $s2                               ## L:2801 |     29 | oldColor.xyzw = load(upperRow, -8).xyzw;
  ldv $v11, 8, -8, $s3                               ## L:2802 |     30 | oldColor.XYZW = load(lowerRow, -8).xyzw;
  lqv $v13, 0, 16, $zero                             ## L:2804 |     31 | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 272, $zero                            ## L:2805 |  ***35 | vec16 blend = load(ZERO, 0x110);
  vand $v23, $v11, $v13.e2                           ## L:2806 |      ^ | fogAmount = oldColor & more.z;
  vxor $v12, $v28, $v27.e3                           ## L:2807 |     36 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v27.e1                          ## L:2809 |   **39 | asm_op("vmudl", VTEMP, fogAmount, numbers.y);
  vmadl $v23, $v12, $v14.e3                          ## L:2810 |     40 | asm_op("vmadl", fogAmount, other, blend.w);
  luv $v12, 0, 0, $t0                                ## L:2812 |      ^ | other = load_vec_u8(slot, 0);
  lqv $v14, 0, 272, $zero                            ## L:2754 |     41 | vec16 blend = load(ZERO, 0x110);
  lqv $v15, 0, -720, $zero                           ## L:2755 |     42 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v16.v                           ## L:2756 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v13, $v23, $v14.e2                          ## L:2757 |   **45 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v15.e7                          ## L:2759 |     46 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v16.v                           ## L:2760 |     47 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v01, $v14.e6                          ## L:2761 |     48 | unfogged = channel:sint +* blend.Z;
  vmudn $v13, $v01, $v13.v                           ## L:2763 |     49 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2764 |   **52 | unfogged = stored * unfogged;
  vmudl $v29, $v13, $v27.e1                          ## L:2766 |     53 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v13, $v12, $v27.e1                          ## L:2767 |   **56 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v13, $v16.v                           ## L:2768 |  ***60 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2769 |     61 | VTEMP = stored:sint +* oldHigh;
  vmadh $v13, $v01, $v09.v                           ## L:2770 |     62 | newPart = channel:sint +* newHigh;
  vge $v13, $v13, $v00                               ## L:2771 |  ***66 | newPart = max(newPart, VZERO);
  vlt $v01, $v13, $v27.e3                            ## L:2772 |  ***70 | channel = min(newPart, numbers.w);
  lqv $v13, 0, 16, $zero                             ## L:2815 |      ^ | vec16 more = load(ZERO, 0x010);
  lqv $v14, 0, 272, $zero                            ## L:2816 |  ***74 | vec16 blend = load(ZERO, 0x110);
  vand $v23, $v11, $v13.e3                           ## L:2817 |      ^ | fogAmount = oldColor & more.w;
  vxor $v12, $v28, $v27.e3                           ## L:2818 |     75 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v13.e4                          ## L:2820 |   **78 | asm_op("vmudl", VTEMP, fogAmount, more.X);
  vmadl $v23, $v12, $v14.e7                          ## L:2821 |     79 | asm_op("vmadl", fogAmount, other, blend.W);
  luv $v12, 0, 8, $t0                                ## L:2823 |      ^ | other = load_vec_u8(slot, 8);
  lqv $v14, 0, 272, $zero                            ## L:2754 |     80 | vec16 blend = load(ZERO, 0x110);
  lqv $v15, 0, -720, $zero                           ## L:2755 |     81 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v16.v                           ## L:2756 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v13, $v23, $v14.e2                          ## L:2757 |   **84 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v15.e7                          ## L:2759 |     85 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v16.v                           ## L:2760 |     86 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v02, $v14.e6                          ## L:2761 |     87 | unfogged = channel:sint +* blend.Z;
  vmudn $v13, $v02, $v13.v                           ## L:2763 |     88 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2764 |   **91 | unfogged = stored * unfogged;
  vmudl $v29, $v13, $v27.e1                          ## L:2766 |     92 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v13, $v12, $v27.e1                          ## L:2767 |   **95 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v13, $v16.v                           ## L:2768 |  ***99 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2769 |    100 | VTEMP = stored:sint +* oldHigh;
  vmadh $v13, $v02, $v09.v                           ## L:2770 |    101 | newPart = channel:sint +* newHigh;
  vge $v13, $v13, $v00                               ## L:2771 | ***105 | newPart = max(newPart, VZERO);
  vlt $v02, $v13, $v27.e3                            ## L:2772 | ***109 | channel = min(newPart, numbers.w);
  lqv $v13, 0, 272, $zero                            ## L:2826 |      ^ | vec16 blend = load(ZERO, 0x110);
  vmudn $v23, $v11, $v27.e5                          ## L:2827 |    110 | fogAmount = oldColor * numbers.Y;
  vxor $v12, $v28, $v27.e3                           ## L:2828 |    111 | other = dither ^ numbers.w;
  vmudl $v29, $v23, $v27.e1                          ## L:2830 |  **114 | asm_op("vmudl", VTEMP, fogAmount, numbers.y);
  vmadl $v23, $v12, $v13.e3                          ## L:2831 |    115 | asm_op("vmadl", fogAmount, other, blend.w);
  luv $v12, 0, 16, $t0                               ## L:2833 |      ^ | other = load_vec_u8(slot, 16);
  lqv $v14, 0, 272, $zero                            ## L:2754 |    116 | vec16 blend = load(ZERO, 0x110);
  lqv $v15, 0, -720, $zero                           ## L:2755 |    117 | vec16 storedMode = load(ZERO, -720);
  vmudh $v29, $v07, $v16.v                           ## L:2756 |      ^ | VTEMP = newWeight:sint * ones;
  vmadh $v13, $v23, $v14.e2                          ## L:2757 |  **120 | newPart = stored:sint +* blend.z;
  vmudm $v29, $v12, $v15.e7                          ## L:2759 |    121 | asm_op("vmudm", VTEMP, unfogged, storedMode.W);
  vmadh $v29, $v08, $v16.v                           ## L:2760 |    122 | VTEMP = oldWeight:sint +* ones;
  vmadh $v12, $v03, $v14.e6                          ## L:2761 |    123 | unfogged = channel:sint +* blend.Z;
  vmudn $v13, $v03, $v13.v                           ## L:2763 |    124 | newPart = channel * newPart;
  vmudn $v12, $v23, $v12.v                           ## L:2764 |  **127 | unfogged = stored * unfogged;
  vmudl $v29, $v13, $v27.e1                          ## L:2766 |    128 | asm_op("vmudl", VTEMP, newPart, numbers.y);
  vmadl $v13, $v12, $v27.e1                          ## L:2767 |  **131 | asm_op("vmadl", newPart, unfogged, numbers.y);
  vmudh $v29, $v13, $v16.v                           ## L:2768 | ***135 | VTEMP = newPart:sint * ones;
  vmadh $v29, $v23, $v10.v                           ## L:2769 |    136 | VTEMP = stored:sint +* oldHigh;
  vmadh $v13, $v03, $v09.v                           ## L:2770 |    137 | newPart = channel:sint +* newHigh;
  vge $v13, $v13, $v00                               ## L:2771 | ***141 | newPart = max(newPart, VZERO);
  vlt $v03, $v13, $v27.e3                            ## L:2772 | ***145 | channel = min(newPart, numbers.w);
AlphaToAux:
  lqv $v07, 0, -720, $zero                           ## L:2841 |      ^ | vec16 storedMode = load(ZERO, -720);
  lqv $v08, 0, -704, $zero                           ## L:2842 |      2 | vec16 output = load(ZERO, -704);
  ldv $v10, 0, 248, $s2                              ## L:2739 |      3 | high.xyzw = load(upperRow, 248).xyzw;
  ldv $v10, 8, 248, $s3                              ## L:2740 |      4 | high.XYZW = load(lowerRow, 248).xyzw;
  vand $v09, $v10, $v07.e0                           ## L:2741 |   ***8 | low = high & storedMode.x;
  vor $v09, $v09, $v07.e1                            ## L:2742 |  ***12 | low |= storedMode.y;
  vmudl $v10, $v10, $v07.e2                          ## L:2744 |     13 | asm_op("vmudl", high, high, storedMode.z);
  veq $v29, $v10, $v00                               ## L:2846 |  ***17 | low = high == VZERO ? low : numbers.w;
  vmrg $v09, $v09, $v27.e3                           ## L:2846 |     18 | low = high == VZERO ? low : numbers.w;
  vmudh $v29, $v04, $v08.e6                          ## L:2847 |     19 | VTEMP = alpha:sint * output.Z;
  vmadh $v09, $v09, $v08.e7                          ## L:2848 |   **22 | low = low:sint +* output.W;
  vlt $v05, $v09, $v27.e3                            ## L:2849 |  ***26 | depth = min(low, numbers.w);
WriteAlive:
  vmudm $v07, $v01, $v26.e5                          ## L:1925 |      ^ | asm_op("vmudm", topBits, red, mode.Y);
  vmudm $v29, $v28, $v27.e1                          ## L:1926 |      2 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v01, $v26.e2                          ## L:1927 |      3 | asm_op("vmadm", VTEMP, red, mode.z);
  vmacu $v01, $v07, $v26.e4                          ## L:1928 |     *5 | asm_op("vmacu", red, topBits, mode.X);
  vmudm $v07, $v02, $v26.e6                          ## L:1930 |      6 | asm_op("vmudm", topBits, green, mode.Z);
  vmudm $v29, $v28, $v27.e1                          ## L:1931 |      7 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v02, $v26.e3                          ## L:1932 |      8 | asm_op("vmadm", VTEMP, green, mode.w);
  vmacu $v02, $v07, $v26.e4                          ## L:1933 |    *10 | asm_op("vmacu", green, topBits, mode.X);
  vmudm $v07, $v03, $v26.e5                          ## L:1935 |     11 | asm_op("vmudm", topBits, blue, mode.Y);
  vmudm $v29, $v28, $v27.e1                          ## L:1936 |     12 | asm_op("vmudm", VTEMP, dither, numbers.y);
  vmadm $v29, $v03, $v26.e2                          ## L:1937 |     13 | asm_op("vmadm", VTEMP, blue, mode.z);
  vmacu $v03, $v07, $v26.e4                          ## L:1938 |    *15 | asm_op("vmacu", blue, topBits, mode.X);
  vmudn $v29, $v01, $v27.e5                          ## L:2858 |     16 | VTEMP = red * numbers.Y;
  vmadn $v29, $v02, $v27.e6                          ## L:2859 |     17 | VTEMP = green +* numbers.Z;
  vmadn $v08, $v03, $v16.v                           ## L:2860 |    *19 | color = blue +* ones;
  lqv $v09, 0, -752, $zero                           ## L:2861 |      ^ | vec16 depthMode = load(ZERO, -752);
  ldv $v07, 0, -8, $s2                               ## L:2862 |     20 | old.xyzw = load(upperRow, -8).xyzw;
  ldv $v07, 8, -8, $s3                               ## L:2863 |   **23 | old.XYZW = load(lowerRow, -8).xyzw;
  veq $v29, $v06, $v09.e7                            ## L:2864 |      ^ | color = alive == depthMode.W ? color : old;
  vmrg $v08, $v08, $v07                              ## L:2864 |  ***27 | color = alive == depthMode.W ? color : old;
  ldv $v07, 0, 248, $s2                              ## L:2865 |      ^ | old.xyzw = load(upperRow, 248).xyzw;
  ldv $v07, 8, 248, $s3                              ## L:2866 |     28 | old.XYZW = load(lowerRow, 248).xyzw;
  vne $v29, $v06, $v00                               ## L:2867 |      ^ | old = alive != VZERO ? depth : old;
  vmrg $v07, $v05, $v07                              ## L:2867 |  ***32 | old = alive != VZERO ? depth : old;
  vadd $v21, $v21, $v06.v                            ## L:2868 |  ***36 | written:sint += alive;
  sdv $v07, 0, 248, $s2                              ## L:2869 |      ^ | store(old.xyzw, upperRow, 248);
  sdv $v07, 8, 248, $s3                              ## L:2870 |     37 | store(old.XYZW, lowerRow, 248);
  sdv $v08, 0, -8, $s2                               ## L:2871 |     38 | store(color.xyzw, upperRow, -8);
  sdv $v08, 8, -8, $s3                               ## L:2872 |     39 | store(color.XYZW, lowerRow, -8);
  lqv $v10, 0, 608, $zero                            ## L:2874 |     40 | vec16 stepLow = load(ZERO, 0x260);
  lqv $v11, 0, 624, $zero                            ## L:2875 |  ***44 | vec16 stepHigh = load(ZERO, 0x270);
  vaddc $v17, $v17, $v10.v                           ## L:2876 |      ^ | shadeLow += stepLow;
  vadd $v29, $v18, $v11.v                            ## L:2877 |  ***48 | VTEMP:sint = shadeHigh + stepHigh;
  vsar $v18, COP2_ACC_LO                             ## L:2878 |     49 | shadeHigh = get_acc_low();
CountFailures:
  addiu $t0, $zero, 208                              ## L:2898 |      ^ | u32 total = 0x0D0;
  lqv $v07, 0, 0, $t0                                ## L:901  |      2 | vec16 low = load(total, 0);
  lqv $v08, 0, 16, $t0                               ## L:902  |   ***6 | vec16 high = load(total, 16);
  vaddc $v07, $v07, $v22.v                           ## L:903  |      ^ | low += count;
  vadd $v08, $v08, $v00.v                            ## L:904  |  ***10 | high:sint += VZERO;
  sqv $v07, 0, 0, $t0                                ## L:905  |      ^ | store(low, total, 0);
  sqv $v08, 0, 16, $t0                               ## L:906  |  ***14 | store(high, total, 16);
  addiu $t1, $zero, 832                              ## L:2900 |     15 | u32 scratch = 0x340;
  addiu $t0, $zero, 168                              ## L:2901 |     16 | total = 0x0A8;
  vadd $v07, $v24, $v24.q1                           ## L:2885 |      ^ | sum:sint = count + count.yywwYYWW;
  vadd $v07, $v07, $v07.h2                           ## L:2886 |  ***20 | sum:sint += sum.zzzzZZZZ;
  vadd $v07, $v07, $v07.e4                           ## L:2887 |  ***24 | sum:sint += sum.X;
  ssv $v07, 0, 0, $t1                                ## L:2888 |  ***28 | store(sum.x, scratch, 0);
  lhu $t2, 0($t1)                                    ## L:2889 |     29 | u16 added = load(scratch, 0);
  lw $t3, 0($t0)                                     ## L:2890 |     30 | u32 before = load(total, 0);
  addu $t3, $t3, $t2                                 ## L:2891 |   **33 | before += added;
  sw $t3, 0($t0)                                     ## L:2892 |     34 | store(before, total, 0);
  addiu $t1, $zero, 864                              ## L:2903 |     35 | scratch = 0x360;
  addiu $t0, $zero, 172                              ## L:2904 |     36 | total = 0x0AC;
  vadd $v07, $v25, $v25.q1                           ## L:2885 |      ^ | sum:sint = count + count.yywwYYWW;
  vadd $v07, $v07, $v07.h2                           ## L:2886 |  ***40 | sum:sint += sum.zzzzZZZZ;
  vadd $v07, $v07, $v07.e4                           ## L:2887 |  ***44 | sum:sint += sum.X;
  ssv $v07, 0, 0, $t1                                ## L:2888 |  ***48 | store(sum.x, scratch, 0);
  lhu $t2, 0($t1)                                    ## L:2889 |     49 | u16 added = load(scratch, 0);
  lw $t3, 0($t0)                                     ## L:2890 |     50 | u32 before = load(total, 0);
  addu $t3, $t3, $t2                                 ## L:2891 |   **53 | before += added;
  sw $t3, 0($t0)                                     ## L:2892 |     54 | store(before, total, 0);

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