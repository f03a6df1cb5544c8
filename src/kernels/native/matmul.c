// The matmul of simd/assembly/matmul.ts on the CPU's widest vectors, as a Node addon that works in WebAssembly's memory.
// It gives the same bits: each output starts from its bias, sums 256 products in order, and only then adds to `out`.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A tile is two vectors wide, and as tall as the registers allow.
#if defined __AVX512F__
#include <immintrin.h>
#define FMA _mm512_fmadd_ps
enum { LANES = 16, TILE_ROWS = 8 };
#elif defined __FMA__
#include <immintrin.h>
#define FMA _mm256_fmadd_ps
enum { LANES = 8, TILE_ROWS = 6 };
#elif defined __aarch64__
#include <arm_neon.h>
#define FMA(a, b, c) vfmaq_f32(c, a, b)
enum { LANES = 4, TILE_ROWS = 8 };
#else
enum { LANES = 4, TILE_ROWS = 6 };
#endif

// Spelled out, since a compiler that is left to fuse does so only where it expects to gain.
#if RELAXED && defined FMA
#define MADD FMA
#else
#define MADD(a, b, c) ((a) * (b) + (c))
#endif

#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

enum { PANEL = 2 * LANES, BLOCK_DEPTH = 256, BLOCK_ROWS = 96 };

typedef float Vector __attribute__((vector_size(4 * LANES)));
/** The same in memory, where it may start at any float. */
typedef float Stored __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef float Four __attribute__((vector_size(16), aligned(4), may_alias));
typedef struct { float *at; int rows, columns; ptrdiff_t stride; } Matrix;
typedef struct { int part, parts; } Share;
typedef struct { int start, end; } Range;

INLINE int min(int a, int b) { return a < b ? a : b; }

static Range shareOf(Share share, int size, int unit) {
  int units = (size + unit - 1) / unit;
  return (Range){units * share.part / share.parts * unit, min(size, units * (share.part + 1) / share.parts * unit)};
}

/** Writes four rows of four as four columns of a panel. */
INLINE void transposeFour(float *out, const float *x, ptrdiff_t stride) {
  Four a = *(Four *)x, b = *(Four *)(x + stride), c = *(Four *)(x + 2 * stride), d = *(Four *)(x + 3 * stride);
  UNROLLED for (int k = 0; k < 4; k++) *(Four *)(out + k * PANEL) = (Four){a[k], b[k], c[k], d[k]};
}

/** Writes B as [panel][k][PANEL], with zeros past its last column. */
static void packB(float *out, Matrix b, int transposed, Share share) {
  int depth = transposed ? b.columns : b.rows, columns = transposed ? b.rows : b.columns;
  Range own = shareOf(share, columns, PANEL);
  int wholeEnd = min(own.end, columns / PANEL * PANEL), wholeDepth = transposed ? depth / 4 * 4 : depth;
  if (transposed) {
    for (ptrdiff_t n = own.start; n < wholeEnd; n += PANEL)
      for (int k = 0; k < wholeDepth; k += 4)
        UNROLLED for (int c = 0; c < PANEL; c += 4)
          transposeFour(out + n * depth + k * PANEL + c, b.at + (n + c) * b.stride + k, b.stride);
  } else {
    for (int first = 0; first < depth; first += 8)
      for (ptrdiff_t n = own.start; n < wholeEnd; n += PANEL)
        for (int k = first; k < min(first + 8, depth); k++)
          UNROLLED for (int c = 0; c < PANEL; c += LANES)
            *(Stored *)(out + n * depth + k * PANEL + c) = *(Stored *)(b.at + k * b.stride + n + c);
  }
  ptrdiff_t columnStep = transposed ? b.stride : 1, depthStep = transposed ? 1 : b.stride;
  for (ptrdiff_t n = own.start; n < own.end; n += PANEL)
    for (int k = n < wholeEnd ? wholeDepth : 0; k < depth; k++)
      for (int c = 0; c < PANEL; c++)
        out[n * depth + k * PANEL + c] = n + c < columns ? b.at[(n + c) * columnStep + k * depthStep] : 0;
}

/** Writes a block of a transposed A as [tile][k][TILE_ROWS]. Otherwise A is read where it lies. */
static void packA(float *out, const float *a, ptrdiff_t stride, int rows, int depth) {
  for (int k = 0; k < depth; k++, a += stride, out += TILE_ROWS) {
    int m = 0;
    for (; m + TILE_ROWS <= rows; m += TILE_ROWS) memcpy(out + m * depth, a + m, 4 * TILE_ROWS);
    for (int r = 0; m + r < rows; r++) out[m * depth + r] = a[m + r];
  }
}

typedef struct { float *out; const float *a, *b, *bias; ptrdiff_t stride, rowStep, depthStep; int columns, depth, add; } Tile;

INLINE void tileOf(int rows, const Tile *t) {
  Vector sums[TILE_ROWS][2];
  UNROLLED for (int r = 0; r < rows; r++) {
    sums[r][0] = ((Stored *)t->bias)[0], sums[r][1] = ((Stored *)t->bias)[1];
    __builtin_prefetch(t->out + r * t->stride, 1);
  }
  const float *a = t->a;
  for (const Stored *b = (Stored *)t->b, *end = b + 2 * t->depth; b < end; b += 2) {
    Vector left = b[0], right = b[1];
    UNROLLED for (int r = 0; r < rows; r++) {
      // Subtracting zero spreads a number over the lanes, and keeps the sign of −0.
      Vector x = a[r * t->rowStep] - (Vector){0};
      sums[r][0] = MADD(x, left, sums[r][0]), sums[r][1] = MADD(x, right, sums[r][1]);
    }
    a += t->depthStep;
  }
  float *out = t->out;
  ptrdiff_t stride = t->stride;
  int add = t->add, columns = t->columns;
  if (columns >= PANEL) {
    UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int v = 0; v < 2; v++) {
      Stored *to = (Stored *)(out + r * stride) + v;
      if (add) *to = sums[r][v] + *to;
      else *to = sums[r][v];
    }
    return;
  }
  float edge[TILE_ROWS][PANEL];
  UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int v = 0; v < 2; v++) ((Stored *)edge[r])[v] = sums[r][v];
  for (int r = 0; r < rows; r++, out += stride)
    for (int c = 0; c < columns; c++) out[c] = add ? edge[r][c] + out[c] : edge[r][c];
}

/** Each height has its own code, which keeps the sums in registers. */
static __attribute__((noinline)) void tile(int rows, const Tile *t) {
  if (rows >= TILE_ROWS) return tileOf(TILE_ROWS, t);
  Tile rest = *t;
  UNROLLED for (int height = 4; height > 0; height /= 2)
    if (rows & height) tileOf(height, &rest), rest.out += height * t->stride, rest.a += height * t->rowStep;
}

static void matmul(Matrix out, Matrix a, const float *packedB, Matrix bias, int transposeA, int accumulate, Share share) {
  float packedA[BLOCK_ROWS * BLOCK_DEPTH];
  int fullDepth = transposeA ? a.rows : a.columns;
  // By rows where there are enough, since threads that split the columns must each read all of A.
  int byRows = out.rows >= 2 * TILE_ROWS * share.parts;
  Range rows = byRows ? shareOf(share, out.rows, TILE_ROWS) : (Range){0, out.rows};
  Range columns = byRows ? (Range){0, out.columns} : shareOf(share, out.columns, PANEL);
  Tile t = {.stride = out.stride, .rowStep = transposeA ? 1 : a.stride, .depthStep = transposeA ? TILE_ROWS : 1};
  for (int first = rows.start; first < rows.end; first += BLOCK_ROWS) {
    int height = min(BLOCK_ROWS, rows.end - first);
    for (int start = 0; start < fullDepth; start += BLOCK_DEPTH) {
      t.depth = min(BLOCK_DEPTH, fullDepth - start);
      t.add = accumulate || start > 0;
      if (transposeA) packA(packedA, a.at + start * a.stride + first, a.stride, height, t.depth);
      for (ptrdiff_t n = columns.start; n < columns.end; n += PANEL) {
        float biases[PANEL] = {0};
        t.columns = min(PANEL, out.columns - n);
        if (bias.columns && start == 0) memcpy(biases, bias.at + n, 4 * t.columns);
        t.bias = biases;
        t.b = packedB + n * fullDepth + start * PANEL;
        for (int m = 0; m < height; m += TILE_ROWS) {
          t.out = out.at + (first + m) * out.stride + n;
          t.a = transposeA ? packedA + m * t.depth : a.at + (first + m) * a.stride + start;
          tile(height - m, &t);
        }
      }
    }
  }
}

// Node-API's binary interface is stable, so these few declarations stand in for its headers.
typedef void *Env, *Value, *Info;
int napi_get_cb_info(Env, Info, size_t *count, Value *arguments, Value *self, void **data);
int napi_get_typedarray_info(Env, Value, int *type, size_t *length, void **data, Value *buffer, size_t *offset);
int napi_get_value_uint32(Env, Value, uint32_t *);
int napi_create_uint32(Env, uint32_t, Value *);
int napi_create_function(Env, const char *name, size_t length, Value (*)(Env, Info), void *data, Value *);
int napi_set_named_property(Env, Value, const char *name, Value);

/** Each function takes a view of the memory, its share, and then the numbers that its WebAssembly twin takes. */
typedef struct { char *memory; Share share; uint32_t numbers[6]; } Call;

static Call callOf(Env env, Info info) {
  Call call;
  Value values[9];
  size_t count = 9;
  napi_get_cb_info(env, info, &count, values, NULL, NULL);
  napi_get_typedarray_info(env, values[0], NULL, NULL, (void **)&call.memory, NULL, NULL);
  napi_get_value_uint32(env, values[1], (uint32_t *)&call.share.part);
  napi_get_value_uint32(env, values[2], (uint32_t *)&call.share.parts);
  for (size_t i = 3; i < count; i++) napi_get_value_uint32(env, values[i], &call.numbers[i - 3]);
  return call;
}

static float *floatsAt(Call *call, int index) { return (float *)(call->memory + call->numbers[index]); }

static Matrix matrixAt(Call *call, int index) {
  uint32_t *record = (uint32_t *)floatsAt(call, index);
  return (Matrix){(float *)(call->memory + record[0]), record[1], record[2], record[3] / 4};
}

static Value callPackB(Env env, Info info) {
  Call c = callOf(env, info);
  packB(floatsAt(&c, 0), matrixAt(&c, 1), c.numbers[2], c.share);
  return NULL;
}

static Value callMatmul(Env env, Info info) {
  Call c = callOf(env, info);
  matmul(matrixAt(&c, 0), matrixAt(&c, 1), floatsAt(&c, 2), matrixAt(&c, 3), c.numbers[4], c.numbers[5], c.share);
  return NULL;
}

Value napi_register_module_v1(Env env, Value exports) {
  Value value;
  napi_create_uint32(env, PANEL, &value);
  napi_set_named_property(env, exports, "panelColumns", value);
  napi_create_function(env, NULL, 0, callPackB, NULL, &value);
  napi_set_named_property(env, exports, "packB", value);
  napi_create_function(env, NULL, 0, callMatmul, NULL, &value);
  napi_set_named_property(env, exports, "matmul", value);
  return exports;
}
