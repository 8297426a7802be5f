// Sums over the box around each pixel. Follows Offset.cl and a formula, which defines
//
//   typedef struct { ... } Parameters;
//   SUM    Term(INPUT, Parameters);
//   OUTPUT Finish(SUM, int termCount, INPUT centre, Parameters);
//   bool   IsTallied(SUM, INPUT centre, Parameters);   if TALLIES, after Tally.cl
//
// Nothing is ever subtracted from a sum, so a huge value or a NaN leaves no trace outside its own windows.
//
// A large box takes several passes, with images of SUM between them; IS_FIRST and IS_LAST tell which this is. Beyond
// the input, its edge repeats unless CROPS. The radius along an axis is compiled in unless its FIXED_RADIUS is
// negative.

#if IS_FIRST
#  define SOURCE INPUT
#  define TERM Term
#else
#  define SOURCE SUM
#  define TERM(value, parameters) (value)
#endif
#if IS_LAST
#  define TARGET OUTPUT
#else
#  define TARGET SUM
#endif

#if RUN_Y > 1
typedef JOIN(SUM, RUN_Y) SumsAlongY;
#else
typedef SUM SumsAlongY;
#endif

typedef union
{
  SumsAlongY all;
  SUM        rows[RUN_Y];
} Column;

// Sets sums[k] to READ(k) + ... + READ(k + 2 radius), for a run of at most 2 radius + 2 windows. Each is the core that
// all share, plus a suffix of what precedes that and a prefix of what follows, so each value is read once. Adding to
// minus zero changes nothing, so it compiles to nothing.
#define SUM_WINDOWS(Type, sums, run, radius, READ) \
  {                                                \
    Type core = -(Type)0;                          \
    for (int i = run - 1; i <= 2 * radius; ++i)    \
    {                                              \
      core += READ(i);                             \
    }                                              \
    sums[run - 1] = core;                          \
    UNROLL for (int k = run - 2; k >= 0; --k)      \
    {                                              \
      sums[k] = sums[k + 1] + READ(k);             \
    }                                              \
    Type prefix = 0;                               \
    UNROLL for (int k = 1; k < run; ++k)           \
    {                                              \
      const Type next = READ(2 * radius + k);      \
      prefix = k == 1 ? next : prefix + next;      \
      sums[k] += prefix;                           \
    }                                              \
  }

// If it `crops`, the pixels beyond the source are zero.
INLINE SUM
ReadTerm(global const SOURCE * restrict source, int4 size, int x, int y, int z, bool crops, Parameters parameters)
{
  const SOURCE value = source[NearestOffset(x, y, z, size)];
  const bool   isInside = ((uint)x < (uint)size.x) & ((uint)y < (uint)size.y) & ((uint)z < (uint)size.z);
  return TERM(isInside || !crops ? value : 0, parameters);
}

// The sums of the RUN_Y windows whose first starts at the coordinates `start`.
INLINE SumsAlongY
SumAlongY(global const SOURCE * restrict source, int4 size, int3 start, int radius, bool crops, Parameters parameters)
{
  Column column;
#define READ_ALONG_Y(i) ReadTerm(source, size, start.x, start.y + (i), start.z, crops, parameters)
  SUM_WINDOWS(SUM, column.rows, RUN_Y, radius, READ_ALONG_Y)
  return column.all;
}

// Likewise for a column of the tile, whose sums go to `sums`.
INLINE void
SumAlongYAndZ(global const SOURCE * restrict source,
              int4        size,
              int3        start,
              int3        radius,
              bool        crops,
              Parameters  parameters,
              local SUM * sums,
              int         pitch)
{
  SumsAlongY slices[RUN_Z];
#define READ_ALONG_Z(i) SumAlongY(source, size, (int3)(start.xy, start.z + (i)), radius.y, crops, parameters)
  SUM_WINDOWS(SumsAlongY, slices, RUN_Z, radius.z, READ_ALONG_Z)
  UNROLL for (int z = 0; z < RUN_Z; ++z)
  {
    const Column column = { slices[z] };
    UNROLL for (int y = 0; y < RUN_Y; ++y)
    {
      sums[(z * RUN_Y + y) * pitch] = column.rows[y];
    }
  }
}

// Replaces each value by the sum of the window that starts there. Rows lie end to end and are summed as one, since the
// windows that straddle two start in a margin. RUN_X is odd, which spreads the runs over the banks.
INLINE void
SumAlongX(local SUM * values, int count, int radius)
{
  const int windowCount = count - 2 * radius;
  for (int done = 0; done < windowCount; done += (int)get_local_size(0) * RUN_X)
  {
    const int first = done + (int)get_local_id(0) * RUN_X;
    SUM       sums[RUN_X];
    if (first < windowCount)
    {
#define READ_ALONG_X(i) values[first + (i)]
      SUM_WINDOWS(SUM, sums, RUN_X, radius, READ_ALONG_X)
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (first < windowCount)
    {
      UNROLL for (int k = 0; k < RUN_X; ++k)
      {
        values[first + k] = sums[k];
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE int
CountTerms(int coordinate, int size, int radius, bool crops)
{
  return crops ? min(coordinate + radius, size - 1) - max(coordinate - radius, 0) + 1 : 2 * radius + 1;
}

// Stores the column of the tile that starts at the position `first`, and returns how many of its pixels are tallied.
INLINE uint
StoreColumn(local const SUM * sums,
            int               pitch,
            global TARGET * restrict target,
            Stencil stencil,
            int3    first,
            global const INPUT * restrict input,
            Stencil    whole,
            int4       radius,
            bool       crops,
            Parameters parameters,
            KernelLog  kernelLog)
{
  const uint3 last = as_uint3(stencil.size.xyz - 1 - first);
  const int3  at = first + whole.inputStart.xyz;
  uint        tally = 0;
  UNROLL for (uint row = 0; row < RUN_Y * RUN_Z; ++row)
  {
    // A tile that overhangs the region stores its last rows again. Without branches, the rows' latencies overlap.
    const int    y = min(row % RUN_Y, last.y);
    const int    z = min(row / RUN_Y, last.z);
    const SUM    sum = sums[(z * RUN_Y + y) * pitch];
    const OFFSET offset = OutputOffset(stencil, first, (int3)(0, y, z), kernelLog);
#if IS_LAST
    const int4  size = whole.inputSize;
    const INPUT centre = input[PixelOffset(at.x, at.y + y, at.z + z, size)];
    const int   termCount = CountTerms(at.x, size.x, radius.x, crops) * CountTerms(at.y + y, size.y, radius.y, crops) *
                            CountTerms(at.z + z, size.z, radius.z, crops);
    target[offset] = Finish(sum, termCount, centre, parameters);
#  if TALLIES
    tally += (z * RUN_Y + y == row) & IsTallied(sum, centre, parameters);
#  endif
#else
    target[offset] = sum;
#endif
  }
  return tally;
}

// Whether a box is cropped, among those around the tile's column at the coordinates `at`. Most columns have none, and
// get code of their own that does not ask.
INLINE bool
IsAnyCropped(int3 at, int3 radius, int4 size)
{
  return CROPS && (any(at < radius) || any(at + radius + (int3)(1, RUN_Y, RUN_Z) > size.xyz));
}

// A tile is RUN_Y by RUN_Z rows. Their sums along y and z are made in registers, a column to a work-item, and go to
// `rows`, which has room for their margins and RUN_X more. `whole` and `boxRadius` describe all passes together.
kernel void
SumBoxes(global const SOURCE * restrict source,
         global TARGET * restrict target,
         Stencil stencil,
         int4    givenRadius,
         global const INPUT * restrict input,
         Stencil       whole,
         int4          boxRadius,
         Parameters    parameters,
         global uint * tally,
         local SUM *   rows,
         KernelLog     kernelLog)
{
  const int3 radius = (int3)(FIXED_RADIUS_X < 0 ? givenRadius.x : FIXED_RADIUS_X,
                             FIXED_RADIUS_Y < 0 ? givenRadius.y : FIXED_RADIUS_Y,
                             FIXED_RADIUS_Z < 0 ? givenRadius.z : FIXED_RADIUS_Z);
  const int3 origin = TileOrigin(stencil);
  const int  width = min(stencil.tile.x, stencil.size.x - origin.x);
  const int  pitch = width + 2 * radius.x;
#if IS_LAST && TALLIES
  local uint groupTally;
  StartTally(&groupTally, 1);
#endif

  for (int x = get_local_id(0); x < pitch; x += get_local_size(0))
  {
    const int3 start = origin + stencil.inputStart.xyz - radius + (int3)(x, 0, 0);
    const int3 across = (int3)(0, radius.yz);
    if (IsAnyCropped(start + across, across, stencil.inputSize))
    {
      SumAlongYAndZ(source, stencil.inputSize, start, radius, true, parameters, rows + x, pitch);
    }
    else
    {
      SumAlongYAndZ(source, stencil.inputSize, start, radius, false, parameters, rows + x, pitch);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
#if FIXED_RADIUS_X != 0
  SumAlongX(rows, RUN_Y * RUN_Z * pitch, radius.x);
#endif

  uint ownTally = 0;
  for (int x = get_local_id(0); x < width; x += get_local_size(0))
  {
    const int3 first = origin + (int3)(x, 0, 0);
#define STORE_COLUMN(crops) \
  StoreColumn(rows + x, pitch, target, stencil, first, input, whole, boxRadius, crops, parameters, kernelLog)
    ownTally += IS_LAST && IsAnyCropped(first + whole.inputStart.xyz, boxRadius.xyz, whole.inputSize)
                  ? STORE_COLUMN(true)
                  : STORE_COLUMN(false);
  }

#if IS_LAST && TALLIES
  if (ownTally != 0)
  {
    atomic_add(&groupTally, ownTally);
  }
  FinishTally(&groupTally, 1, tally);
#endif
}
