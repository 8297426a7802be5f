#include "itkcl/Hessians.h"

#include "itkcl/kernels/Hessians.h"

namespace itkcl
{
Hessians
Hessians::OfTensors(const DeviceImage & image, unsigned int dimension)
{
  if (image.components != TensorSize(dimension) || !TraitsOf(image.type).isFloat)
  {
    throw Unsupported("the pixels are not real, symmetric tensors of the image's dimension");
  }
  return { image, dimension, { image.components, 1 } };
}

Program
Hessians::StartProgram() const
{
  if (dimension != 2 && dimension != 3)
  {
    throw Unsupported("the image has neither two nor three dimensions");
  }
  Program program;
  program.RequireDouble().Define("DIMENSION", dimension).DefineType("STORED", values.type).Add(kernels::Hessians());
  return program;
}
} // namespace itkcl
