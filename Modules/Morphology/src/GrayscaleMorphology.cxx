#include "itkcl/GrayscaleMorphology.h"

#include "Slabs.h"
#include "Weakest.h"
#include "WordDilation.h"
#include "itkcl/kernels/Difference.h"
#include "itkcl/kernels/Key.h"
#include "itkcl/kernels/KeyWords.h"
#include "itkcl/kernels/Pairwise.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace itkcl
{
namespace
{
/** One erosion or dilation. */
struct Step
{
  bool                  erodes;
  std::optional<Scalar> boundary{};    ///< By default the weakest finite value.
  bool                  staysFinite{}; ///< No result is weaker than that value, even if every pixel is.
};

void
Apply(Queue &                    queue,
      const DeviceImage &        input,
      const DeviceImage &        output,
      const Region &             region,
      const StructuringElement & element,
      const Step &               step)
{
  const Scalar boundary = step.boundary.value_or(Weakest(input.type, step.erodes, true));
  if (boundary.GetType() != input.type)
  {
    throw Error("the boundary value must have the input's type");
  }
  const auto       laneBytes = std::max<std::int64_t>(TraitsOf(input.type).bytes, 2);
  const auto       lanes = laneBytes == 2 ? 8 : 4;
  const WordFormat format{
    Program().Add(kernels::Key()).Add(kernels::Pairwise()).Add(kernels::KeyWords()),
    lanes,
    lanes * laneBytes,
    { boundary, Weakest(input.type, step.erodes, step.staysFinite), Scalar(cl_int{ step.erodes }) }
  };
  DilateWords(queue, format, input, input, output, region, element);
}

/** The slabs of one filter. */
class GrayscaleFilter
{
public:
  GrayscaleFilter(Queue & queue, const StructuringElement & element, const GrayscaleSettings & settings)
    : m_Queue(queue)
    , m_Element(element)
    , m_Settings(settings)
  {}

  /** Any operation but a difference, in the input's type. */
  void
  Select(const DeviceImage & input, const DeviceImage & output, const Region & slab) const
  {
    const GrayscaleOperation operation = m_Settings.operation;
    if (!OpensOrCloses(operation))
    {
      const Step step = this->MakeStep(operation == GrayscaleOperation::Erode, m_Settings.boundary);
      Apply(m_Queue, input, output, slab, m_Element, step);
      return;
    }

    const bool        opens = operation == GrayscaleOperation::Opening || operation == GrayscaleOperation::WhiteTopHat;
    const DeviceImage halfway = AllocateHalfway(m_Queue, input, slab, m_Element.GetRadius(), m_Settings.safeBorder);
    Apply(m_Queue, input, halfway, halfway.region, m_Element, this->MakeStep(opens));
    Apply(m_Queue, halfway, output, slab, m_Element, this->MakeStep(!opens));
  }

  /** A top-hat or the gradient. */
  void
  Subtract(const DeviceImage & input, const DeviceImage & output, const Region & slab) const
  {
    const bool  isGradient = m_Settings.operation == GrayscaleOperation::Gradient;
    const bool  isRange = isGradient && m_Settings.algorithm == ItkAlgorithm::Histogram;
    DeviceImage minuend = AllocateImage(m_Queue, input.type, slab);
    DeviceImage subtrahend;
    if (isGradient)
    {
      subtrahend = AllocateImage(m_Queue, input.type, slab);
      for (const bool erodes : { false, true })
      {
        const Step step = this->MakeStep(erodes, Weakest(input.type, erodes, !isRange));
        Apply(m_Queue, input, erodes ? subtrahend : minuend, slab, m_Element, step);
      }
    }
    else
    {
      this->Select(input, minuend, slab);
      subtrahend = Crop(m_Queue, input, slab);
      if (m_Settings.operation == GrayscaleOperation::WhiteTopHat)
      {
        std::swap(minuend, subtrahend);
      }
    }
    ComputeApart(m_Queue, output, slab, [&](const DeviceImage & part) {
      Transform(m_Queue, kernels::Difference(), { minuend, subtrahend }, part, slab, { Scalar(cl_int{ isRange }) });
    });
  }

private:
  Step
  MakeStep(bool erodes, const std::optional<Scalar> & boundary = {}) const
  {
    return { erodes, boundary, m_Settings.algorithm == ItkAlgorithm::Basic };
  }

  Queue &                    m_Queue;
  const StructuringElement & m_Element;
  const GrayscaleSettings &  m_Settings;
};

/** Throws where ITK's anchor method does not compute the operation that it names. */
void
RequireSoundAnchors(const Region &            image,
                    const Region &            output,
                    const Extent &            radius,
                    const GrayscaleSettings & settings)
{
  const bool opensOrCloses = OpensOrCloses(settings.operation);
  if (opensOrCloses && output != image)
  {
    throw Unsupported("ITK's anchor algorithm opens and closes part of an image as if the rest were missing");
  }
  for (unsigned int axis = 0; axis < AxisCount && !settings.safeBorder; ++axis)
  {
    // An axis of one pixel makes ITK skip lines and read memory that it never wrote, which is no result to keep.
    if (image.size[axis] > 1 && radius[axis] > image.size[axis] + (opensOrCloses ? 0 : 1))
    {
      throw Unsupported("ITK's anchor algorithm has a result of its own where the radius is longer than the image");
    }
  }
}
} // namespace

void
GrayscaleDilate(Queue &                       queue,
                const DeviceImage &           input,
                const DeviceImage &           output,
                const Region &                region,
                const StructuringElement &    element,
                const std::optional<Scalar> & boundary)
{
  Apply(queue, input, output, region, element, { false, boundary });
}

void
GrayscaleErode(Queue &                       queue,
               const DeviceImage &           input,
               const DeviceImage &           output,
               const Region &                region,
               const StructuringElement &    element,
               const std::optional<Scalar> & boundary)
{
  Apply(queue, input, output, region, element, { true, boundary });
}

void
GenerateGrayscaleMorphology(DeviceRun &                run,
                            const Region &             image,
                            const StructuringElement & element,
                            const GrayscaleSettings &  settings)
{
  if (settings.algorithm == ItkAlgorithm::Anchor)
  {
    RequireSoundAnchors(image, run.GetOutputRegion(), element.GetRadius(), settings);
  }
  const auto   filter = [&] { return GrayscaleFilter(run.GetQueue(), element, settings); };
  const Extent reach = OpensOrCloses(settings.operation) ? Twice(element.GetRadius()) : element.GetRadius();
  if (settings.operation >= GrayscaleOperation::WhiteTopHat)
  {
    run.GenerateOutput(reach, [&](const auto &... arguments) { filter().Subtract(arguments...); });
  }
  else
  {
    GenerateAndCast(run, reach, [&](const auto &... arguments) { filter().Select(arguments...); });
  }
}

Cost
CostOfGrayscaleMorphology(GrayscaleOperation operation, const Extent & radius, bool isBox, ScalarType type)
{
  const double steps = operation <= GrayscaleOperation::Erode ? 1 : 2;
  const auto   bytes = static_cast<double>(TraitsOf(type).bytes);
  const double deviceSteps = steps * std::max(bytes / 2, 1.0);
  if (isBox)
  {
    const double lines = (radius[0] != 0) + (radius[1] != 0) + (radius[2] != 0);
    const auto   longest = static_cast<double>(*std::max_element(radius.begin(), radius.end()));
    const double itkLine = bytes == 1 ? 33 : 30 + 32 * std::sqrt(longest);
    return { steps * lines * itkLine, deviceSteps * (36 + 1.2 * longest), 0.4, bytes == 1 ? 1 : 0.2 };
  }
  // For bytes, ITK updates a histogram at both ends of each row. Else it reads the whole window.
  const double rows = (2.0 * radius[1] + 1) * (2.0 * radius[2] + 1);
  const double window = (2.0 * radius[0] + 1) * rows;
  const double itk = bytes == 1 ? 45 + 7.5 * rows : window * (2.2 + std::cbrt(window) / 4);
  return { steps * itk, deviceSteps * (22 + 1.3 * rows), 0.4 };
}
} // namespace itkcl
