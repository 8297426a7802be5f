// The geometry of a launch in which each work-group computes one tile of an output region from the input around it.
// A position is relative to the first pixel of that region, and may lie outside it.

// The twin of itkcl::Stencil.
typedef struct
{
  int4 size;
  int4 tile;
  int4 tileCount;
  int4 inputSize;
  int4 inputStart;
  int4 outputSize;
  int4 outputStart;
} Stencil;

INLINE int3
Unflatten(uint index, int3 size)
{
  const uint row = index / (uint)size.x;
  return (int3)((int)(index % (uint)size.x), (int)(row % (uint)size.y), (int)(row / (uint)size.y));
}

// For a box of fewer than 2^31 elements, such as a tile.
INLINE int
Flatten(int3 position, int3 size)
{
  return (position.z * size.y + position.y) * size.x + position.x;
}

INLINE long
PixelIndex(int3 coordinates, int3 size)
{
  return ((long)coordinates.z * size.y + coordinates.y) * size.x + coordinates.x;
}

INLINE int3
TileOrigin(Stencil stencil)
{
  return Unflatten(get_group_id(0), stencil.tileCount.xyz) * stencil.tile.xyz;
}

INLINE bool
IsInRegion(Stencil stencil, int3 position)
{
  return position.x < stencil.size.x && position.y < stencil.size.y && position.z < stencil.size.z;
}

// The coordinates of the input pixel nearest to a position.
INLINE int3
NearestInInput(Stencil stencil, int3 position)
{
  return clamp(position + stencil.inputStart.xyz, (int3)(0), stencil.inputSize.xyz - 1);
}

INLINE long
NearestInputIndex(Stencil stencil, int3 position)
{
  return PixelIndex(NearestInInput(stencil, position), stencil.inputSize.xyz);
}

// PixelIndex, with each coordinate checked.
INLINE long
CheckedPixelIndex(int3 coordinates, int3 size, KernelLog kernelLog)
{
  const int x = CHECK_INDEX(coordinates.x, size.x);
  const int y = CHECK_INDEX(coordinates.y, size.y);
  const int z = CHECK_INDEX(coordinates.z, size.z);
  return PixelIndex((int3)(x, y, z), size);
}

// A launch writes only its own region, since other launches write the rest of the output.
INLINE long
OutputIndex(Stencil stencil, int3 position, KernelLog kernelLog)
{
  ASSERT(all(position >= 0) && IsInRegion(stencil, position));
  return CheckedPixelIndex(position + stencil.outputStart.xyz, stencil.outputSize.xyz, kernelLog);
}
