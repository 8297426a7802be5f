#ifndef itkcl_PhysicalSpace_h
#define itkcl_PhysicalSpace_h

#include "itkcl/Program.h"
#include "itkcl/Image.h"

#include <algorithm>

namespace itkcl
{
/** A point, a vector or a continuous index. In two dimensions its z is zero. */
using Triple = std::array<double, AxisCount>;

/** A matrix, as its columns. */
using Columns = std::array<Triple, AxisCount>;

constexpr Columns IdentityColumns{ { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } };

/** Where an image's indices lie. Passed to kernels by value; PhysicalSpace.cl has its twin. */
struct PhysicalSpace
{
  Triple  origin{};
  Columns indexToPoint{ IdentityColumns };
  Columns pointToIndex{ IdentityColumns };
};

/** Which indices an image has, and where a device holds their pixels. Passed to kernels by value, like PhysicalSpace.
 */
struct Raster
{
  /** For a device that holds `held`, a part of `buffered`. Throws Unsupported for an index beyond LongestAxis. */
  Raster(const Region & buffered, const Region & held);

  explicit Raster(const Region & buffered)
    : Raster(buffered, buffered)
  {}

  Triple                        lowerEdge{}; ///< Half a pixel before `first`.
  Triple                        upperEdge{}; ///< Half a pixel after `last`.
  std::array<cl_int, AxisCount> first{};
  std::array<cl_int, AxisCount> last{};
  std::array<cl_int, AxisCount> firstHeld{};
  std::array<cl_int, AxisCount> heldSize{};
};

/** PhysicalSpace.cl and LinearInterpolation.cl, for the start of a program. `coordinateType` is ITK's TCoordRep. */
Program
InterpolationProgram(unsigned int dimension, ScalarType coordinateType = ScalarType::Float64);

/** Of an itk::Point, itk::Vector or the like. */
template <typename TVector>
Triple
ToTriple(const TVector & vector)
{
  Triple triple{};
  for (unsigned int axis = 0; axis < std::min(TVector::Dimension, AxisCount); ++axis)
  {
    triple[axis] = vector[axis];
  }
  return triple;
}

/** Of a square itk::Matrix. */
template <typename TMatrix>
Columns
ToColumns(const TMatrix & matrix)
{
  Columns columns = IdentityColumns;
  for (unsigned int column = 0; column < std::min(TMatrix::ColumnDimensions, AxisCount); ++column)
  {
    for (unsigned int row = 0; row < std::min(TMatrix::RowDimensions, AxisCount); ++row)
    {
      columns[column][row] = matrix(row, column);
    }
  }
  return columns;
}

/** Of an itk::ImageBase. It hides its matrices, so they are made again in its own way, to the last bit. */
template <typename TImage>
PhysicalSpace
SpaceOf(const TImage & image)
{
  typename TImage::DirectionType scale;
  for (unsigned int axis = 0; axis < TImage::ImageDimension; ++axis)
  {
    scale(axis, axis) = image.GetSpacing()[axis];
  }
  const auto indexToPoint = image.GetDirection() * scale;
  return { ToTriple(image.GetOrigin()),
           ToColumns(indexToPoint),
           ToColumns(typename TImage::DirectionType(indexToPoint.GetInverse())) };
}
} // namespace itkcl

#endif
