// A formula for Paint.cl. The directory holds every label of the input in rising order, and the entries their new ones.

typedef INPUT Directory;
typedef uint  Entry;

typedef struct
{
  uint labelCount;
} Parameters;

INLINE OUTPUT
Paint(Element element,
      global const INPUT * restrict labels,
      global const uint * restrict newLabels,
      Parameters parameters)
{
  if (element.value == 0)
  {
    return 0;
  }
  // A label lies no further from the first than their difference, and just there if no label is missing between them.
  uint last = min((ulong)element.value - (ulong)labels[0], (ulong)parameters.labelCount - 1);
  for (uint first = 0; labels[last] != element.value;)
  {
    const uint middle = hadd(first, last);
    if (labels[middle] < element.value)
    {
      first = middle + 1;
    }
    else
    {
      last = middle;
    }
  }
  return (OUTPUT)newLabels[last];
}
