#include "Balls.h"

namespace itkcl::bench
{
template <unsigned int VDimension>
const itk::FlatStructuringElement<VDimension> &
GetBall(double radius)
{
  using Element = itk::FlatStructuringElement<VDimension>;
  static std::map<double, Element> balls;
  if (balls.count(radius) == 0)
  {
    balls[radius] = Element::Ball(Element::RadiusType::Filled(radius));
  }
  return balls[radius];
}

template const itk::FlatStructuringElement<2> &
GetBall(double);
template const itk::FlatStructuringElement<3> &
GetBall(double);
} // namespace itkcl::bench
