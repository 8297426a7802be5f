#include "itkcl/Mapping.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
/** Holds all that a box of points becomes: the hull of its corners, widened along each axis by some slack. Unlike a
 * bounding box, it does not grow in a rotation. */
class Hull
{
public:
  Hull(const Region & box, ScalarType precision)
    : m_RoundingError(precision == ScalarType::Float32 ? 0x1p-20 : 0x1p-48)
  {
    for (unsigned int corner = 0; corner < m_Corners.size(); ++corner)
    {
      for (unsigned int axis = 0; axis < AxisCount; ++axis)
      {
        m_Corners[corner][axis] = static_cast<double>(box.index[axis] + (corner >> axis & 1) * (box.size[axis] - 1));
      }
    }
  }

  void
  Apply(const Affine & affine)
  {
    this->Widen({});
    const Triple slack = m_Slack;
    m_Slack = {};
    for (Triple & corner : m_Corners)
    {
      const Triple point = corner;
      corner = affine.offset;
      for (unsigned int i = 0; i < AxisCount * AxisCount; ++i)
      {
        corner[i % AxisCount] += affine.matrix[i / AxisCount][i % AxisCount] * point[i / AxisCount];
      }
    }
    for (unsigned int i = 0; i < AxisCount * AxisCount; ++i)
    {
      m_Slack[i % AxisCount] += std::abs(affine.matrix[i / AxisCount][i % AxisCount]) * slack[i / AxisCount];
    }
  }

  /** By `distance`, and by what a step's rounding can add. */
  void
  Widen(const Triple & distance)
  {
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      const auto [low, high] = this->GetRange(axis);
      m_Slack[axis] += distance[axis] + m_RoundingError * (std::abs(low) + std::abs(high) + distance[axis]);
    }
  }

  /** The pixels of `image` within `reach` of these points, or nearest to them. */
  Region
  FindPixels(const Region & image, const PhysicalSpace & space, const Extent & reach)
  {
    this->Apply({ IdentityColumns, { -space.origin[0], -space.origin[1], -space.origin[2] } });
    this->Apply({ space.pointToIndex, {} });
    // Whole numbers are common, and there the last bit would decide whether a part's box lies within the whole's.
    this->Widen({ 0.01, 0.01, 0.01 });
    Region box = image;
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      if (const auto [low, high] = this->GetRange(axis); std::isfinite(high - low))
      {
        const auto nearest = [&](double index) {
          const auto first = static_cast<double>(image.index[axis]);
          return static_cast<std::int64_t>(std::clamp(index, first, first + static_cast<double>(image.size[axis] - 1)));
        };
        box.index[axis] = nearest(std::floor(low) - static_cast<double>(reach[axis]));
        box.size[axis] = nearest(std::ceil(high) + static_cast<double>(reach[axis])) - box.index[axis] + 1;
      }
    }
    return box;
  }

private:
  std::pair<double, double>
  GetRange(unsigned int axis) const
  {
    double low = m_Corners[0][axis];
    double high = low;
    for (const Triple & corner : m_Corners)
    {
      low = std::min(low, corner[axis]);
      high = std::max(high, corner[axis]);
    }
    return { low - m_Slack[axis], high + m_Slack[axis] };
  }

  std::array<Triple, 8> m_Corners{};
  Triple                m_Slack{};
  double                m_RoundingError;
};

/** The points of `part` as they reach the deformation of stage `end`, or leave the last stage. */
Hull
Follow(const Mapping & mapping, Region part, std::size_t end)
{
  if (mapping.scannedRegion.Count() != 0)
  {
    // The rounding errors at a row's ends reach all of it.
    part.index[0] = mapping.scannedRegion.index[0];
    part.size[0] = mapping.scannedRegion.size[0] + 1;
  }
  Hull hull(part, mapping.precision);
  hull.Apply({ mapping.outputSpace.indexToPoint, mapping.outputSpace.origin });
  for (std::size_t number = 0; number < mapping.stages.size(); ++number)
  {
    const Mapping::Stage & stage = mapping.stages[number];
    for (std::size_t i = 0; i <= stage.affines.size(); ++i)
    {
      if (i == stage.affinesBefore && stage.deformation.kind != Deformation::Kind::None)
      {
        if (number == end)
        {
          return hull;
        }
        hull.Widen(stage.deformation.bound);
      }
      if (i < stage.affines.size())
      {
        hull.Apply(stage.affines[i]);
      }
    }
  }
  return hull;
}
} // namespace

void
Deformation::Measure()
{
  bound = {};
  VisitType(vectors.type, [this](auto zero) {
    const auto * value = static_cast<const decltype(zero) *>(vectors.pixels);
    for (std::uint64_t count = vectors.region.Count(); count != 0; --count)
    {
      for (unsigned int axis = 0; axis < vectors.components; ++axis, ++value)
      {
        const double size = std::abs(static_cast<double>(*value));
        bound[axis] = std::max(bound[axis], std::isnan(size) ? Unbounded : size);
      }
    }
  });
  // The weights are positive, but in single precision their sum can pass one.
  for (double & distance : bound)
  {
    distance *= 1.0001;
  }
}

void
Mapping::Append(const Affine & affine)
{
  stages.back().affines.push_back(affine);
}

void
Mapping::Append(const Deformation & deformation)
{
  if (stages.back().deformation.kind != Deformation::Kind::None)
  {
    stages.emplace_back();
  }
  stages.back().affinesBefore = stages.back().affines.size();
  stages.back().deformation = deformation;
}

Region
Mapping::FootprintInVectors(std::size_t stage, const Region & part) const
{
  const Deformation & deformation = stages[stage].deformation;
  switch (deformation.kind)
  {
    case Deformation::Kind::AlignedField:
      return part;
    case Deformation::Kind::Field:
    case Deformation::Kind::ClampedField:
      return Follow(*this, part, stage).FindPixels(deformation.vectors.region, deformation.space, {});
    default:
      return deformation.vectors.region;
  }
}

Region
Mapping::FootprintInInput(const Region & input, const Region & part, const Extent & reach) const
{
  return Follow(*this, part, stages.size()).FindPixels(input, inputSpace, reach);
}
} // namespace itkcl
