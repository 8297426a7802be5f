// Lets each work-item walk along a line of an image, with a CHUNK of its samples in registers.
//
// Where neighbouring lines are neighbours in memory, a work-item loads and stores its own samples. Along x they are
// not, so a GPU's group moves its chunks row by row and TRANSPOSES them in local memory. Hence all work-items of a
// group must make the same calls, at the same positions.

// The twin of itkcl::Lines.
typedef struct
{
  long count;
  long stride;
  int  length;
  int  chunks;
  long chunkLength;
} Lines;

// A kernel declares one in local memory. The rows' odd length spreads a column over the banks.
typedef struct
{
#if TRANSPOSES
  long starts[LINES_PER_GROUP];
  union
  {
    INPUT  loaded[LINES_PER_GROUP][CHUNK + 1];
    OUTPUT stored[LINES_PER_GROUP][CHUNK + 1];
  } rows;
#else
  char unused;
#endif
} Exchange;

typedef struct
{
  Lines lines;
  int   copy;      // See Lines::GetGrid().
  int   lineCount; // Of this group. Its other work-items repeat the last line, and must store nothing.
  long  line;
  long  start; // The index of the line's first sample.
} Walker;

INLINE Walker
StartWalker(Lines lines, local Exchange * exchange)
{
  const ulong groupsPerCopy = (lines.count + LINES_PER_GROUP - 1) / LINES_PER_GROUP;
  const int   copy = get_group_id(0) / groupsPerCopy;
  const long  firstLine = (get_group_id(0) - copy * groupsPerCopy) * LINES_PER_GROUP;
  const long  line = min(firstLine + (long)get_local_id(0), lines.count - 1);
  const long  start = line + line / lines.stride * lines.stride * (lines.length - 1);
#if TRANSPOSES
  exchange->starts[get_local_id(0)] = start;
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
  const Walker walker = { lines, copy, (int)min(lines.count - firstLine, (long)LINES_PER_GROUP), line, start };
  return walker;
}

INLINE bool
HasOwnLine(const Walker * walker)
{
  return (int)get_local_id(0) < walker->lineCount;
}

// From the start of a line to a sample. Beyond either end, the end repeats.
INLINE long
SampleOffset(const Walker * walker, int position)
{
  return (uint)clamp(position, 0, walker->lines.length - 1) * walker->lines.stride;
}

// For a few samples outside the chunks. Any work-item may call it alone.
INLINE INPUT
LoadSample(const Walker * walker, global const INPUT * input, int position)
{
  return input[walker->start + SampleOffset(walker, position)];
}

// Three calls move chunks:
//   RequestChunk  starts loading the samples at `first`, `first + step` and so on; `step` is 1 or -1
//   ReceiveChunk  gives them to the line's work-item; other work between the two hides the latency
//   StoreChunk    casts values, and stores those that lie within the line from `first` on

#if TRANSPOSES

// The line of the group, and the sample of the chunk, that this work-item moves in its k-th turn.
#  define MOVED_LINE(k) (((k) * LINES_PER_GROUP + (uint)get_local_id(0)) / CHUNK)
#  define MOVED_SAMPLE(k) (((k) * LINES_PER_GROUP + (uint)get_local_id(0)) % CHUNK)

INLINE void
RequestChunk(const Walker *       walker,
             local Exchange *     exchange,
             global const INPUT * input,
             int                  first,
             int                  step,
             INPUT                requested[CHUNK])
{
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    global const INPUT * const column = input + SampleOffset(walker, first + (int)MOVED_SAMPLE(k) * step);
    requested[k] = column[exchange->starts[MOVED_LINE(k)]];
  }
}

INLINE void
ReceiveChunk(local Exchange * exchange, const INPUT requested[CHUNK], INPUT samples[CHUNK])
{
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    exchange->rows.loaded[MOVED_LINE(k)][MOVED_SAMPLE(k)] = requested[k];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    samples[k] = exchange->rows.loaded[get_local_id(0)][k];
  }
}

INLINE void
StoreChunk(const Walker *   walker,
           local Exchange * exchange,
           global OUTPUT *  output,
           int              first,
           const double     values[CHUNK])
{
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    exchange->rows.stored[get_local_id(0)][k] = OUTPUT_FROM_REAL(values[k]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    const int             position = first + MOVED_SAMPLE(k);
    global OUTPUT * const target = output + SampleOffset(walker, position) + exchange->starts[MOVED_LINE(k)];
    const OUTPUT          value = exchange->rows.stored[MOVED_LINE(k)][MOVED_SAMPLE(k)];
    if (position < walker->lines.length && (int)MOVED_LINE(k) < walker->lineCount)
    {
      *target = value;
    }
  }
}

#else

INLINE void
RequestChunk(const Walker *       walker,
             local Exchange *     exchange,
             global const INPUT * input,
             int                  first,
             int                  step,
             INPUT                requested[CHUNK])
{
  // Stepping a pointer takes a quarter of the instructions of clamping each position.
  global const INPUT * sample = input + walker->start + SampleOffset(walker, first);
  const long           jump = step * walker->lines.stride;
  if (max((uint)first, (uint)(first + (CHUNK - 1) * step)) < (uint)walker->lines.length)
  {
    UNROLL for (int k = 0; k < CHUNK; ++k, sample += jump)
    {
      requested[k] = *sample;
    }
    return;
  }
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    requested[k] = LoadSample(walker, input, first + k * step);
  }
}

INLINE void
ReceiveChunk(local Exchange * exchange, const INPUT requested[CHUNK], INPUT samples[CHUNK])
{
  UNROLL for (int k = 0; k < CHUNK; ++k)
  {
    samples[k] = requested[k];
  }
}

INLINE void
StoreChunk(const Walker *   walker,
           local Exchange * exchange,
           global OUTPUT *  output,
           int              first,
           const double     values[CHUNK])
{
  global OUTPUT * target = output + walker->start + SampleOffset(walker, first);
  const int       room = HasOwnLine(walker) ? walker->lines.length - first : 0;
  UNROLL for (int k = 0; k < CHUNK; ++k, target += walker->lines.stride)
  {
    const OUTPUT value = OUTPUT_FROM_REAL(values[k]);
    if (k < room)
    {
      *target = value;
    }
  }
}

#endif
