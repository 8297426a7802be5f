#include "itkcl/Canny.h"

#include "itkcl/ColumnLaunch.h"
#include "itkcl/Components.h"
#include "itkcl/kernels/Canny.h"

namespace itkcl
{
namespace
{
constexpr std::uint8_t Weak = 1;
constexpr std::uint8_t Strong = 2;

/** Returns an image of Strong, Weak and zero. `scratch` has the type to compute in. */
DeviceImage
GradeEdges(Queue &               queue,
           const DeviceImage &   input,
           const DeviceImage &   scratch,
           const CannySettings & settings,
           const DeviceImage &   strengths)
{
  const ColumnLaunch columns(queue.GetDevice(), scratch, settings.dimension);
  const Program program = columns.StartProgram().Define("WEAK", Weak).Define("STRONG", Strong).Add(kernels::Canny());

  const DeviceImage & smoothed = scratch;
  SeparableConvolution(queue, input, smoothed, smoothed.region, settings.smoothing);
  const DeviceImage bends = AllocateImage(queue, smoothed.type, smoothed.region);
  queue.Launch(program, "FindBends", columns.GetGrid(), smoothed, bends, columns.GetLayout());
  DeviceImage grades = AllocateImage(queue, ScalarType::UInt8, smoothed.region);
  queue.Launch(program,
               "GradeEdges",
               columns.GetGrid(),
               smoothed,
               bends,
               grades,
               strengths,
               columns.GetLayout(),
               settings.lowerThreshold,
               settings.upperThreshold);
  return grades;
}
} // namespace

void
Canny(Queue &               queue,
      const DeviceImage &   input,
      const DeviceImage &   output,
      const CannySettings & settings,
      const DeviceImage &   strengths)
{
  // ITK follows an edge from every strong pixel, even one that is not above the lower threshold.
  const DeviceImage grades = GradeEdges(queue, input, output, settings, strengths);
  Components        edges(queue, { grades, Scalar(Weak), Scalar(Strong) }, true);
  edges.MarkOverlapping(PixelSet::EqualTo(grades, Scalar(Strong)));
  edges.DrawMarked(output, output.type == ScalarType::Float32 ? Scalar(1.0F) : Scalar(1.0));
}
} // namespace itkcl
