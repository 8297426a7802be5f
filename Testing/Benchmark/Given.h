#ifndef itkcl_bench_Given_h
#define itkcl_bench_Given_h

#include "Workloads.h"
#include "itkcl/Views.h"

namespace itkcl::bench
{
/** An image of ITK's, and a view of its pixels. */
struct Input
{
  itk::DataObject::Pointer image;
  HostImage                view;
};

template <typename TImage>
Input
AllocateInput(const Extent & size)
{
  typename TImage::SizeType itkSize;
  std::copy_n(size.begin(), TImage::ImageDimension, itkSize.begin());
  const auto image = TImage::New();
  image->SetRegions(itkSize);
  image->Allocate();
  return { image.get(), ComponentViewOf(*image) };
}

/** What a filter is set up with: its parameter's value, and images. The cases share those, and must not change them. */
class Given
{
public:
  using Allocator = Input (*)(const Extent &);

  /** Converts to whichever type of image a setter takes. */
  struct Image
  {
    Given * given;
    Content content;
    Extent  size;

    template <typename TImage, unsigned int = TImage::ImageDimension>
    operator TImage *() const
    {
      return static_cast<TImage *>(given->Share(AllocateInput<std::remove_const_t<TImage>>, content, size));
    }
  };

  Image
  operator()(Content content)
  {
    return { this, content, size };
  }

  /** A small one, such as a kernel. */
  Image
  operator()(Content content, std::int64_t side)
  {
    return { this, content, { side, side, side } };
  }

  /** Forgets the shared images if they take over a quarter of the machine's memory. */
  static void
  LimitSharedImages();

  double             value{};
  Extent             size{};
  std::vector<Input> inputs{}; ///< Those given out so far, in order.

private:
  itk::DataObject *
  Share(Allocator allocate, Content content, const Extent & imageSize);
};
} // namespace itkcl::bench

#endif
