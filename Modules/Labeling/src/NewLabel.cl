// A formula for TransformOperands. `labels` holds every label of the input in rising order, and `newLabels` their new
// ones.

INLINE OUTPUT
Apply(INPUT label, global const INPUT * restrict labels, global const uint * restrict newLabels, uint labelCount)
{
  if (label == 0)
  {
    return 0;
  }
  // A label lies no further from the first than their difference, and just there if no label is missing between them.
  uint last = min((ulong)label - (ulong)labels[0], (ulong)labelCount - 1);
  for (uint first = 0; labels[last] != label;)
  {
    const uint middle = hadd(first, last);
    if (labels[middle] < label)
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
