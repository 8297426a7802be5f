#include "itkcl/BSplineCoefficients.h"

#include "itkcl/Lines.h"
#include "itkcl/Transform.h"
#include "itkcl/kernels/BSplineCoefficients.h"

#include <cmath>

namespace itkcl
{
namespace
{
/** ITK leaves a sample out of a line's first coefficient if its weight is below this. */
constexpr double Tolerance = 1e-10;

struct Pole
{
  cl_double value;
  cl_double gain;
  cl_double powerAtEnd;
  cl_long   horizon;
};

/** From Unser's tables. The order of the operations decides the last bit. */
std::vector<double>
PolesOf(unsigned int order)
{
  using std::sqrt;
  switch (order)
  {
    case 0:
    case 1:
      return {};
    case 2:
      return { sqrt(8.0) - 3 };
    case 3:
      return { sqrt(3.0) - 2 };
    case 4:
      return { sqrt(664 - sqrt(438976.0)) + sqrt(304.0) - 19, sqrt(664 + sqrt(438976.0)) - sqrt(304.0) - 19 };
    case 5:
      return { sqrt(67.5 - sqrt(4436.25)) + sqrt(26.25) - 6.5, sqrt(67.5 + sqrt(4436.25)) - sqrt(26.25) - 6.5 };
    default:
      throw Unsupported("the order of the B-spline is above 5");
  }
}

double
GainOf(const std::vector<double> & poles)
{
  double gain = 1;
  for (const double pole : poles)
  {
    gain = gain * (1 - pole) * (1 - 1 / pole);
  }
  return gain;
}

void
ApplyPole(Queue &             queue,
          const DeviceImage & input,
          ScalarType          sampleType,
          const DeviceImage & output,
          const Lines &       lines,
          double              pole,
          double              gain)
{
  const auto horizon = static_cast<cl_long>(std::ceil(std::log(Tolerance) / std::log(std::abs(pole))));
  Program    program = lines.StartProgram(queue.GetDevice(), input.type, output.type);
  program.RequireDouble().DefineType("SAMPLE", sampleType).Add(kernels::BSplineCoefficients());
  queue.Launch(program,
               "ApplyPole",
               lines.GetGrid(queue.GetDevice()),
               input,
               output,
               lines.chunks == 1 ? Buffer() : queue.Allocate(lines.count * (lines.chunks - 1) * sizeof(double)),
               lines,
               Pole{ pole, gain, std::pow(pole, lines.length - 1.0), horizon });
}
} // namespace

DeviceImage
BSplineCoefficients(Queue &             queue,
                    const DeviceImage & image,
                    unsigned int        dimension,
                    unsigned int        order,
                    ScalarType          coefficientType)
{
  const std::vector<double> poles = PolesOf(order);
  const auto allocate = [&](ScalarType type) { return AllocateImage(queue, type, image.region, image.components); };

  DeviceImage result = image;
  bool        ownsResult = false;
  for (unsigned int axis = 0; axis < dimension; ++axis)
  {
    const Lines lines(queue.GetDevice(), image, axis);
    for (std::size_t i = 0; lines.length > 1 && i < poles.size(); ++i)
    {
      // Between two poles, ITK keeps a line in double.
      const ScalarType  type = i + 1 == poles.size() ? coefficientType : ScalarType::Float64;
      const DeviceImage output = ownsResult && result.type == type ? result : allocate(type);
      ApplyPole(
        queue, result, i == 0 ? coefficientType : result.type, output, lines, poles[i], i == 0 ? GainOf(poles) : 1);
      result = output;
      ownsResult = true;
    }
  }
  if (result.type != coefficientType)
  {
    result = allocate(coefficientType);
    Cast(queue, image, result, image.region);
  }
  return result;
}
} // namespace itkcl
