#include "Given.h"

#include <map>
#include <unistd.h>

namespace itkcl::bench
{
namespace
{
/** An allocator stands for its type of image. */
std::map<std::tuple<std::uintptr_t, Content, Extent>, Input> shared;
std::uint64_t                                                sharedBytes = 0;
} // namespace

void
Given::LimitSharedImages()
{
  if (sharedBytes > static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 4))
  {
    shared.clear();
    sharedBytes = 0;
  }
}

itk::DataObject *
Given::Share(Allocator allocate, Content content, const Extent & imageSize)
{
  Input & input = shared[{ reinterpret_cast<std::uintptr_t>(allocate), content, imageSize }];
  if (!input.image)
  {
    const Input made = allocate(imageSize);
    FillWorkload(made.view, content);
    input = made;
    sharedBytes += input.view.Bytes();
  }
  inputs.push_back(input);
  return input.image;
}
} // namespace itkcl::bench
