#include "itkcl/Demons.h"

#include "FieldKernel.h"
#include "itkcl/kernels/Demons.h"
#include "itkcl/kernels/SquaredLength.h"

#include <cmath>

namespace itkcl
{
namespace
{
/** The twin of the kernel's. */
struct Force
{
  Triple  fixedSpacing;
  Triple  halfInverseSpacing;
  Triple  movingSpacing;
  Columns fixedDirection;
  Columns movingInverseDirection;
  double  normalizer;
  double  smallestDifference;
};

Force
DescribeForce(const DemonsImages & images, const DemonsSettings & settings, unsigned int dimension)
{
  Triple halfInverseSpacing{};
  double normalizer = 0;
  for (unsigned int axis = 0; axis < dimension; ++axis)
  {
    halfInverseSpacing[axis] = 0.5 / images.fixedSpacing[axis];
    normalizer += images.fixedSpacing[axis] * images.fixedSpacing[axis];
  }
  if (settings.method == DemonsMethod::Classic)
  {
    normalizer /= dimension;
  }
  else
  {
    normalizer *= settings.longestStep > 0 ? settings.longestStep * settings.longestStep / dimension : 0;
  }
  return { images.fixedSpacing,           halfInverseSpacing, images.movingSpacing,       images.fixedDirection,
           images.movingInverseDirection, normalizer,         settings.smallestDifference };
}

/** One iteration. Its steps take the image to write, and return it. */
class Iteration
{
public:
  Iteration(Queue & queue, const DemonsImages & images, const DemonsSettings & settings)
    : m_Queue(queue)
    , m_Images(images)
    , m_Settings(settings)
  {}

  void
  RunClassic(const DeviceImage & current, const DeviceImage & next)
  {
    DeviceImage field = current;
    if (!m_Settings.fieldSmoothing.empty())
    {
      // Only a bare force can be added in place.
      field = m_Settings.updateSmoothing.empty() ? next : AllocateLike(m_Queue, next);
      ConvolveVectorsInTurn(m_Queue, [&](const DeviceImage &) { return current; }, field, m_Settings.fieldSmoothing);
    }
    this->AddUpdate(field, next);
  }

  void
  RunAdditive(const DeviceImage & current, const DeviceImage & next)
  {
    const auto add = [&](const DeviceImage & sum) { return this->AddUpdate(current, sum); };
    ConvolveVectorsInTurn(m_Queue, add, next, m_Settings.fieldSmoothing);
  }

  void
  RunDiffeomorphic(const DeviceImage & current, const DeviceImage & next)
  {
    const PlacedImage update{ this->FindUpdate(current, AllocateLike(m_Queue, next)), m_Images.fieldSpace };
    const auto        compose = [&](const DeviceImage & composed) {
      ExponentiateField(m_Queue, update, composed, m_Settings.exponential, [](float) {}, current);
      return composed;
    };
    ConvolveVectorsInTurn(m_Queue, compose, next, m_Settings.fieldSmoothing);
  }

  std::optional<DemonsMeasures>
  ReadMeasures() const
  {
    const auto [squaredDifferences, squaredUpdates, count] = ReadTotals(m_Queue, m_Totals).sums;
    if (count == 0)
    {
      return std::nullopt;
    }
    return DemonsMeasures{ squaredDifferences / count, std::sqrt(squaredUpdates / count) };
  }

private:
  DeviceImage
  AddUpdate(const DeviceImage & field, const DeviceImage & sum)
  {
    if (m_Settings.updateSmoothing.empty())
    {
      return this->ApplyForces(field, true, sum);
    }
    AddFields(m_Queue, field, this->FindUpdate(field, AllocateLike(m_Queue, field)), sum);
    return sum;
  }

  DeviceImage
  FindUpdate(const DeviceImage & field, const DeviceImage & update)
  {
    const auto findForces = [&](const DeviceImage & forces) { return this->ApplyForces(field, false, forces); };
    ConvolveVectorsInTurn(m_Queue, findForces, update, m_Settings.updateSmoothing);
    return update;
  }

  DeviceImage
  ApplyForces(const DeviceImage & field, bool adds, const DeviceImage & output)
  {
    const DeviceImage & fixed = m_Images.fixed.image;
    const DeviceImage & moving = m_Images.moving.image;
    const Placement     ofFixed(m_Images.fixed);
    const Placement     ofMoving(m_Images.moving);
    const bool          isEsm = m_Settings.method != DemonsMethod::Classic;

    Program program;
    program.DefineType("FIXED", fixed.type).DefineType("MOVING", moving.type).Define("IS_ESM", isEsm);
    program.Define("GRADIENT", static_cast<std::int64_t>(m_Settings.gradient));
    program.Define("SUMS_AS_ITK6", m_Settings.sumsAsItk6).Add(kernels::SquaredLength()).Add(kernels::Demons());
    const FieldKernel kernel(m_Queue, program, field, field.region);

    DeviceImage warped;
    if (isEsm)
    {
      warped = AllocateImage(m_Queue, moving.type, field.region);
      kernel.Launch("WarpMoving", ofFixed, moving, ofMoving, field, warped);
    }
    const Force force = DescribeForce(m_Images, m_Settings, field.components);
    m_Totals =
      kernel.Gather("ApplyForces", fixed, ofFixed, moving, ofMoving, warped, field, force, cl_int{ adds }, output);
    return output;
  }

  Queue &                m_Queue;
  const DemonsImages &   m_Images;
  const DemonsSettings & m_Settings;
  Buffer                 m_Totals;
};
} // namespace

std::optional<DemonsMeasures>
IterateDemons(Queue &                queue,
              const DemonsImages &   images,
              const DemonsSettings & settings,
              const DeviceImage &    current,
              const DeviceImage &    next)
{
  if (images.fixed.image.components != 1 || images.moving.image.components != 1 ||
      settings.gradient > DemonsGradient::MappedMoving)
  {
    throw Unsupported("an image is not of scalars, or the kind of gradient is unknown");
  }
  Iteration iteration(queue, images, settings);
  switch (settings.method)
  {
    case DemonsMethod::Classic:
      iteration.RunClassic(current, next);
      break;
    case DemonsMethod::Additive:
      iteration.RunAdditive(current, next);
      break;
    case DemonsMethod::Diffeomorphic:
      iteration.RunDiffeomorphic(current, next);
      break;
  }
  return iteration.ReadMeasures();
}
} // namespace itkcl
