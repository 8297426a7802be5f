// Finds pixels by offsets of the unsigned type OFFSET. Follows Stencil.cl.
//
// In 32 bits, and with a product for each axis that neighbouring pixels share, an address takes a GPU two instructions.
// PixelIndex() takes about ten, which is most of the time of a kernel that reads many pixels and computes little.

INLINE OFFSET
PixelOffset(int x, int y, int z, int4 size)
{
  return (OFFSET)z * ((OFFSET)size.x * (OFFSET)size.y) + ((OFFSET)y * (OFFSET)size.x + (OFFSET)x);
}

// Of the pixel that is nearest to the coordinates.
INLINE OFFSET
NearestOffset(int x, int y, int z, int4 size)
{
  return PixelOffset(clamp(x, 0, size.x - 1), clamp(y, 0, size.y - 1), clamp(z, 0, size.z - 1), size);
}

// As OutputIndex(), for the position that lies `step` from `first`.
INLINE OFFSET
OutputOffset(Stencil stencil, int3 first, int3 step, KernelLog kernelLog)
{
  const int3   start = first + stencil.outputStart.xyz;
  const OFFSET offset = PixelOffset(start.x, start.y, start.z, stencil.outputSize) +
                        PixelOffset(step.x, step.y, step.z, stencil.outputSize);
  ASSERT(offset == OutputIndex(stencil, first + step, kernelLog));
  return offset;
}
