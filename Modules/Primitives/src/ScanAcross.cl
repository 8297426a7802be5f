// Scans along an axis whose elements lie `stride` apart. Follows Elements.cl and an Operator.
//
// Each work-item walks one chunk of one line, beside its neighbours in memory. If lines have several chunks, a first
// launch without an output leaves their totals, one for each work-item.

#define BATCH 8

typedef struct
{
  ulong stride;
  ulong length;
  ulong chunkLength;
  ulong chunksPerLine;
  ulong chunkCount;
} Lines;

GROUP_KERNEL void
ScanAcross(global const INPUT * restrict input,
           global const SECOND * restrict second,
           Lines      lines,
           Parameters parameters,
           int        isInclusive,
           global OUTPUT * restrict totals,
           global OUTPUT * restrict output)
{
  const ulong item = get_global_id(0);
  if (item >= lines.chunkCount)
  {
    return;
  }
  const ulong chunk = item / lines.stride % lines.chunksPerLine;
  const ulong lineBegin = item / lines.stride / lines.chunksPerLine * lines.length * lines.stride + item % lines.stride;

  OUTPUT running = Neutral();
  for (ulong back = output ? chunk : 0; back > 0; --back)
  {
    running = Operate(running, totals[item - back * lines.stride]);
  }

  const ulong end = min((chunk + 1) * lines.chunkLength, lines.length);
  for (ulong first = chunk * lines.chunkLength; first < end; first += BATCH)
  {
    Element elements[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      const ulong step = min(first + i, end - 1);
      elements[i] =
        LoadElement(input, second, lineBegin + (IS_BACKWARD ? lines.length - 1 - step : step) * lines.stride);
    }
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      if (first + i < end)
      {
        const OUTPUT exclusive = running;
        running = Operate(running, Apply(elements[i], parameters));
        if (output)
        {
          output[elements[i].index] = isInclusive ? running : exclusive;
        }
      }
    }
  }
  if (!output)
  {
    totals[item] = running;
  }
}
