#include "Parity.h"

#include "itkBSplineControlPointImageFilter.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
template <unsigned int VDimension>
using ScalarSpline = itk::BSplineControlPointImageFilter<itk::Image<itk::Vector<float, 1>, VDimension>>;

/** Each axis has an order of its own, and is closed or not. The image may be smaller than the lattice. */
template <typename TFilter>
testing::AssertionResult
HasItksBits(const std::vector<unsigned int> & orders, int trials)
{
  ParityOptions options;
  options.trials = trials;
  options.tolerance = 0;
  const auto setUp = [&](itk::ProcessObject & object, const Region & region, Pattern pattern, Random & random) {
    auto &                      filter = static_cast<TFilter &>(object);
    typename TFilter::ArrayType order;
    typename TFilter::ArrayType isClosed;
    typename TFilter::SizeType  size;
    Region                      points{ {}, { 1, 1, 1 } };
    for (unsigned int axis = 0; axis < TFilter::ImageDimension; ++axis)
    {
      order[axis] = random.Pick(orders);
      isClosed[axis] = random.Integer(0, 2) == 0;
      size[axis] = std::max<std::int64_t>(region.size[axis], 2);
      points.size[axis] = order[axis] + random.Integer(1, 9);
    }
    const auto lattice = MakeImage<typename TFilter::InputImageType>(points, pattern, random);
    RandomizeGeometry(*lattice, random);
    filter.SetInput(lattice);
    filter.SetSplineOrder(order);
    filter.SetCloseDimension(isClosed);
    filter.SetSize(size);
    filter.SetSpacing(lattice->GetSpacing() * 0.37);
  };
  // Before it runs, ITK's filter does not know the region of its output, so no part of that can be requested.
  const auto noMeasures = [](itk::ProcessObject &) { return std::vector<double>(); };
  return CheckParity(
    { typeid(TFilter), setUp, GetWholeOutput<void>, UpdatePart<typename TFilter::OutputImageType>, noMeasures },
    options);
}

TEST(BSplineControlPoint, OrdersAndClosedAxes)
{
  EXPECT_TRUE(HasItksBits<ScalarSpline<2>>({ 1, 2, 3, 5 }, 8));
  EXPECT_TRUE(HasItksBits<ScalarSpline<3>>({ 1, 2, 3 }, 5));
}

TEST(BSplineControlPoint, OtherTypes)
{
  EXPECT_TRUE((HasItksBits<itk::BSplineControlPointImageFilter<itk::Image<itk::Vector<double, 2>, 2>>>({ 3 }, 2)));
}

TEST(BSplineControlPoint, EachKindOfDevice)
{
  ForEachKindOfDevice([] { EXPECT_TRUE(HasItksBits<ScalarSpline<3>>({ 3 }, 1)); });
}

TEST(BSplineControlPoint, GivesTheOutputItsGeometryAndNeedsASize)
{
  const ScopedMode scope(Mode::Device);
  Random           random(1);
  const auto       filter = NewDeviceFilter<ScalarSpline<2>>();
  filter->SetInput(MakeImage<ScalarSpline<2>::InputImageType>({ {}, { 5, 4, 1 } }, Pattern::Noise, random));
  EXPECT_THROW(filter->Update(), itk::ExceptionObject);

  const auto model = MakeImage<Bytes2D>({ {}, { 30, 20, 1 } }, Pattern::Constant, random);
  RandomizeGeometry(*model, random);
  filter->SetSize(model->GetBufferedRegion().GetSize());
  filter->SetOrigin(model->GetOrigin());
  filter->SetSpacing(model->GetSpacing());
  filter->SetDirection(model->GetDirection());
  filter->Update();
  EXPECT_TRUE(filter->GetOutput()->IsSameImageGeometryAs(model, 0, 0));
}
} // namespace
} // namespace itkcl::test
