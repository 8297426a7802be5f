// Knows nothing of ITKCL.

#include "itkMedianImageFilter.h"

int
main()
{
  using Image = itk::Image<short, 2>;
  auto image = Image::New();
  image->SetRegions(Image::SizeType{ 3, 3 });
  image->Allocate();
  std::iota(image->GetBufferPointer(), image->GetBufferPointer() + 9, 3);

  auto median = itk::MedianImageFilter<Image, Image>::New();
  median->SetInput(image);
  median->Update();
  std::cout << median->GetNameOfClass() << " gave " << median->GetOutput()->GetPixel({ 1, 1 }) << '\n';
}
