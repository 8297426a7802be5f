// Copies one component of each pixel of a region to one component of another image. Follows Stencil.cl.

GROUP_KERNEL void
CopyChannel(global const PIXEL * restrict input,
            global PIXEL * restrict output,
            Stencil   stencil,
            uint2     inputChannel, // Which component, and of how many.
            uint2     outputChannel,
            KernelLog kernelLog)
{
  const int3 position = TileOrigin(stencil) + Unflatten(get_local_id(0), stencil.tile.xyz);
  if (IsInRegion(stencil, position))
  {
    output[OutputIndex(stencil, position, kernelLog) * outputChannel.y + outputChannel.x] =
      input[NearestInputIndex(stencil, position) * inputChannel.y + inputChannel.x];
  }
}
