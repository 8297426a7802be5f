#include "Parity.h"
#include "itkBSplineDecompositionImageFilter.h"

namespace itkcl::test
{
namespace
{
TEST(BSplineDecomposition, EachOrder)
{
  ParityOptions exactly;
  exactly.tolerance = 0;
  exactly.trials = 2;
  for (unsigned int order = 0; order <= 5; ++order)
  {
    const auto setOrder = [=](auto & filter, Random &) { filter.SetSplineOrder(order); };
    EXPECT_TRUE((MatchesItk<itk::BSplineDecompositionImageFilter<Shorts3D, Doubles3D>>(setOrder, exactly)));
    if (order >= 2) // Below that it is a copy, without the launch that proves to the harness that the device ran.
    {
      EXPECT_TRUE((MatchesItk<itk::BSplineDecompositionImageFilter<Floats2D, Floats2D>>(setOrder, exactly)));
    }
  }
}
} // namespace
} // namespace itkcl::test
