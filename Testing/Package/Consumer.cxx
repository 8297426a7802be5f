#include "itkCLMedianImageFilter.h"

int
main()
{
  using Image = itk::Image<short, 2>;
  auto image = Image::New();
  image->SetRegions(Image::SizeType{ 9, 9 });
  image->Allocate();
  image->FillBuffer(7);
  image->SetPixel({ 4, 4 }, 1000);

  auto median = itk::CLMedianImageFilter<Image, Image>::New();
  median->SetInput(image);
  median->Update();
  return median->RanOnDevice() && median->GetOutput()->GetPixel({ 4, 4 }) == 7 ? EXIT_SUCCESS : EXIT_FAILURE;
}
