#include "itkcl/BinaryReconstruction.h"

#include "itkcl/Components.h"

namespace itkcl
{
void
BinaryFillhole(Queue &             queue,
               const DeviceImage & input,
               const DeviceImage & output,
               unsigned int        dimension,
               const Scalar &      foreground,
               bool                fullyConnected)
{
  Components gaps(queue, PixelSet::OtherThan(input, foreground), fullyConnected);
  gaps.MarkAtBorder(dimension);
  gaps.ReplaceUnmarked(output, foreground);
}

void
BinaryOpeningByReconstruction(Queue &                    queue,
                              const DeviceImage &        input,
                              const DeviceImage &        output,
                              const StructuringElement & element,
                              const BinaryValues &       values,
                              bool                       fullyConnected)
{
  BinaryErode(queue, input, output, output.region, element, values);
  Components objects(queue, PixelSet::EqualTo(input, values.foreground), fullyConnected);
  objects.MarkOverlapping(PixelSet::EqualTo(output, values.foreground));
  objects.ReplaceUnmarked(output, values.background);
}

void
BinaryClosingByReconstruction(Queue &                    queue,
                              const DeviceImage &        input,
                              const DeviceImage &        output,
                              const StructuringElement & element,
                              const Scalar &             foreground,
                              bool                       fullyConnected)
{
  // Only pixels of the foreground can become the background, and those lie in no gap, so its value does not matter.
  BinaryDilate(queue, input, output, output.region, element, { foreground, foreground });
  Components gaps(queue, PixelSet::OtherThan(input, foreground), fullyConnected);
  gaps.MarkOverlapping(PixelSet::OtherThan(output, foreground));
  gaps.ReplaceUnmarked(output, foreground);
}

Cost
CostOfBinaryFillhole(unsigned int dimension)
{
  return { dimension == 2 ? 26.0 : 75.0, 45, 0.4, 1, true }; // ITK's label maps gain nothing from threads.
}

Cost
CostOfBinaryReconstruction(unsigned int dimension, const Extent & radius)
{
  const Cost marker = CostOfBinaryMorphology(BinaryOperation::Erode, radius);
  const Cost components = CostOfBinaryFillhole(dimension);
  return { marker.itkNanoseconds + components.itkNanoseconds,
           marker.deviceOperations + components.deviceOperations,
           0.6,
           1,
           components.itkIsSerial };
}
} // namespace itkcl
