#include "Steps.h"

#include "itkBinaryBallStructuringElement.h"
#include "itkBinaryFillholeImageFilter.h"
#include "itkBinaryOpeningByReconstructionImageFilter.h"
#include "itkCLRelabelComponentBase.h"
#include "itkCastImageFilter.h"
#include "itkConnectedComponentImageFilter.h"
#include "itkImageFileReader.h"

namespace itkcl::test
{
namespace
{
/** For a step that takes one type. `apply(const TImage *, Step &)`. */
template <typename TImage, typename TApply>
bool
RegisterStepOn(const std::string & filter, const TApply & apply)
{
  GetSteps()[filter] = [apply](const AnyImage & input, Step & step) {
    return apply(std::get<typename TImage::Pointer>(input).get(), step);
  };
  return true;
}

/** The labels are int16, since bytes would not hold them. */
AnyImage
ConnectedComponent(const Bytes2D * input, Step & step)
{
  const auto cast = itk::CastImageFilter<Bytes2D, Shorts2D>::New();
  cast->SetInput(input);
  const auto filter = NewDeviceFilter<itk::ConnectedComponentImageFilter<Shorts2D, Shorts2D>>();
  TAKE(FullyConnected);
  return step.Run(filter, cast->GetOutput());
}

AnyImage
RelabelComponent(const Shorts2D * input, Step & step)
{
  const auto filter = NewDeviceFilter<itk::CLRelabelComponentBase<Shorts2D, Shorts2D>>();
  TAKE(MinimumObjectSize);
  return step.Run(filter, input);
}

AnyImage
BinaryFillhole(const Bytes2D * input, Step & step)
{
  return step.Run(NewDeviceFilter<itk::BinaryFillholeImageFilter<Bytes2D>>(), input);
}

AnyImage
BinaryOpeningByReconstruction(const Bytes2D * input, Step & step)
{
  using Ball = itk::BinaryBallStructuringElement<unsigned char, 2>;
  const auto filter = NewDeviceFilter<itk::BinaryOpeningByReconstructionImageFilter<Bytes2D, Ball>>();
  step.Take("BallRadius", [&](double radius) {
    Ball ball;
    ball.SetRadius(static_cast<itk::SizeValueType>(radius));
    ball.CreateStructuringElement();
    filter->SetKernel(ball);
  });
  return step.Run(filter, input);
}

/** Throws unless two pixels share a label just where they share a colour in the file `Colours`. */
AnyImage
RequirePartition(Shorts2D * labels, Step & step)
{
  using Colour = itk::RGBPixel<unsigned char>;
  const auto colours = itk::ReadImage<itk::Image<Colour, 2>>(step.parameters.at("Colours"));
  if (colours->GetBufferedRegion() != labels->GetBufferedRegion())
  {
    throw std::runtime_error("the labels and the colours differ in size");
  }
  std::map<short, Colour> colourOf;
  std::map<Colour, short> labelOf;
  for (std::size_t pixel = 0; pixel < labels->GetBufferedRegion().GetNumberOfPixels(); ++pixel)
  {
    const short  label = labels->GetBufferPointer()[pixel];
    const Colour colour = colours->GetBufferPointer()[pixel];
    if (colourOf.emplace(label, colour).first->second != colour ||
        labelOf.emplace(colour, label).first->second != label)
    {
      throw std::runtime_error("the labels and the colours part ways at pixel " + std::to_string(pixel));
    }
  }
  return Shorts2D::Pointer(labels);
}

[[maybe_unused]] const std::array registered{ RegisterStepOn<Bytes2D>("ConnectedComponent", ConnectedComponent),
                                              RegisterStepOn<Shorts2D>("RelabelComponent", RelabelComponent),
                                              RegisterStepOn<Bytes2D>("BinaryFillhole", BinaryFillhole),
                                              RegisterStepOn<Bytes2D>("BinaryOpeningByReconstruction",
                                                                      BinaryOpeningByReconstruction),
                                              RegisterStepOn<Shorts2D>("RequirePartition", RequirePartition) };
} // namespace
} // namespace itkcl::test
