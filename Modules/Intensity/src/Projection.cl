// Folds each line of a box into one number, in the order of its pixels, since ITK's sums of reals depend on that.
//
// A group loads a tile of LINES lines by STEPS steps, row by row as it lies in memory; then a work-item folds each
// line. If ALONG_ROWS, a line is consecutive elements. Otherwise neighbouring lines are.
//
// Narrow elements move in packs of PACK_SIZE, which are then so many steps or so many lines. The tile, and the input's
// side of Lines, count packs.

#if ALONG_ROWS
#  define WIDTH STEPS
#  define PITCH (WIDTH + (sizeof(Pack) < 4 ? 4 / sizeof(Pack) : 1)) // Neighbouring lines start in different banks.
#else
#  define WIDTH LINES
#  define PITCH WIDTH
#endif
#define HEIGHT (LINES * STEPS / WIDTH)
#define ROWS_AT_ONCE (GROUP_SIZE / WIDTH)
#define LOADS (HEIGHT / ROWS_AT_ONCE)
#define TOTALS (ALONG_ROWS ? 1 : PACK_SIZE)

#if PACK_SIZE == 1
typedef INPUT Pack;
#  define ELEMENT(pack, i) (pack)
#else
typedef uint Pack;
#  define ELEMENT(pack, i) (INPUT)((pack) >> (8 * INPUT_BYTES * (i)))
#endif

typedef struct
{
  ulong sizes[3];         // Of the other axes.
  ulong outputStrides[3]; // Along those.
  ulong inputStart;
  ulong outputStart;
  ulong count;
  ulong length;
  ulong stride;      // From one element of a line to the next.
  ulong wholeLength; // Of a line of the image, which may pass through several boxes.
  ulong stepsBefore; // Those that earlier boxes held.
} Lines;

#if defined(MAXIMUM)
#  define NEUTRAL ACCUMULATOR_LOWEST
#  define FOLD(total, value) (total < value ? value : total)
#elif defined(MINIMUM)
#  define NEUTRAL ACCUMULATOR_HIGHEST
#  define FOLD(total, value) (value < total ? value : total)
#elif INPUT_IS_FLOAT
#  define NEUTRAL 0
#  define FOLD(total, value) ACCUMULATOR_FROM_REAL(total + value)
#else
#  define NEUTRAL 0
#  define FOLD(total, value) (total + value)
#endif

INLINE OUTPUT
Finish(ACCUMULATOR total, ulong length)
{
#if defined(MEAN)
  return OUTPUT_FROM_REAL((double)total / (double)length);
#else
  return TO_OUTPUT(total, ACCUMULATOR_IS_FLOAT);
#endif
}

INLINE ulong
OutputIndexOf(ulong line, const Lines * lines)
{
  const ulong pixel = line / COMPONENTS;
  const ulong row = pixel / lines->sizes[0];
  const ulong slice = row / lines->sizes[1];
  return lines->outputStart + line % COMPONENTS + (pixel - row * lines->sizes[0]) * lines->outputStrides[0] +
         (row - slice * lines->sizes[1]) * lines->outputStrides[1] + slice * lines->outputStrides[2];
}

// A line that began in an earlier box, or goes on in a later one, keeps its total in `partials`.
GROUP_KERNEL void
Project(global const Pack * restrict input,
        global ACCUMULATOR * restrict partials,
        global OUTPUT * restrict output,
        Lines lines)
{
  local Pack  tile[HEIGHT * PITCH];
  const uint  item = get_local_id(0);
  const uint  column = item % WIDTH;
  const uint  row = item / WIDTH;
  const ulong firstLine = (ulong)get_group_id(0) * LINES;
  const uint  lineCount = min(lines.count - firstLine, (ulong)LINES);
  const ulong rowStride = ALONG_ROWS ? lines.length : lines.stride;

  ulong first = lines.inputStart + row * rowStride;
  if (ALONG_ROWS)
  {
    first += firstLine * lines.length + column;
  }
  else
  {
    const ulong line = firstLine + column;
    first += line + line / lines.stride * lines.stride * (lines.length - 1);
  }

  const bool  folds = item < lineCount;
  ulong       outputIndices[TOTALS];
  ACCUMULATOR totals[TOTALS];
  UNROLL for (int i = 0; i < TOTALS; ++i)
  {
    outputIndices[i] = folds ? OutputIndexOf((firstLine + item) * TOTALS + i, &lines) : 0;
    totals[i] = folds && lines.stepsBefore != 0 ? partials[outputIndices[i]] : NEUTRAL;
  }

  for (ulong done = 0; done < lines.length; done += STEPS, first += STEPS * lines.stride)
  {
    const uint stepCount = min(lines.length - done, (ulong)STEPS);
    const uint height = column >= (ALONG_ROWS ? stepCount : lineCount) ? 0 : (ALONG_ROWS ? lineCount : stepCount);
    Pack       loaded[LOADS];
    UNROLL for (int i = 0; i < LOADS; ++i)
    {
      loaded[i] = row + i * ROWS_AT_ONCE < height ? input[first + i * ROWS_AT_ONCE * rowStride] : 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int i = 0; i < LOADS; ++i)
    {
      tile[(row + i * ROWS_AT_ONCE) * PITCH + column] = loaded[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (folds)
    {
#pragma unroll 16
      for (uint step = 0; step < stepCount; ++step)
      {
        const Pack pack = tile[ALONG_ROWS ? item * PITCH + step : step * PITCH + item];
        UNROLL for (int i = 0; i < PACK_SIZE; ++i)
        {
          const INPUT value = ELEMENT(pack, i);
          totals[i % TOTALS] = FOLD(totals[i % TOTALS], value);
        }
      }
    }
  }

  UNROLL for (int i = 0; i < TOTALS; ++i)
  {
    if (folds && lines.stepsBefore + lines.length * (PACK_SIZE / TOTALS) == lines.wholeLength)
    {
      output[outputIndices[i]] = Finish(totals[i], lines.wholeLength);
    }
    else if (folds)
    {
      partials[outputIndices[i]] = totals[i];
    }
  }
}
