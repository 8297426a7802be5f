// Writes Hessians as tensor pixels. They pass through local memory, so that neighbouring work-items store neighbouring
// elements. Follows Hessians.cl.

GROUP_KERNEL void
PackTensors(global const STORED * restrict values, Layout layout, global OUTPUT * restrict output, ulong count)
{
  local STORED elements[GROUP_SIZE * TENSOR_SIZE];
  const uint   item = get_local_id(0);
  const ulong  firstPixel = get_group_id(0) * (ulong)GROUP_SIZE;

  STORED hessian[TENSOR_SIZE];
  LoadHessian(values, &layout, min(firstPixel + item, count - 1), hessian);
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    elements[item * TENSOR_SIZE + i] = hessian[i];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int i = 0; i < TENSOR_SIZE; ++i)
  {
    const ulong index = firstPixel * TENSOR_SIZE + i * GROUP_SIZE + item;
    if (index < count * TENSOR_SIZE)
    {
      output[index] = elements[i * GROUP_SIZE + item];
    }
  }
}
