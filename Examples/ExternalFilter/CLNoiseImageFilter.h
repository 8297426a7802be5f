#pragma once
#include "itkCLImageFilter.h"
#include "itkNoiseImageFilter.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/Noise.h"
#include "itkcl/kernels/Stencil.h"

template <typename TInputImage, typename TOutputImage>
class CLNoiseImageFilter : public itk::CLImageFilter<itk::NoiseImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = itk::CLImageFilter<itk::NoiseImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLNoiseImageFilter);

protected:
  CLNoiseImageFilter() = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const itkcl::Extent radius = itkcl::ToExtent(this->GetRadius());
    run.GenerateOutput(radius, [&](const auto & input, const auto & output, const auto & slab) {
      itkcl::Program program;
      program.RequireDouble().DefineType("INPUT", input.type).DefineType("OUTPUT", output.type);
      program.Add(itkcl::kernels::Stencil()).Add(itkcl::kernels::Noise());
      const auto           width = static_cast<std::int64_t>(run.GetQueue().GetDevice().GroupSize());
      const itkcl::Stencil stencil(input, output, slab, { width, 1, 1 });
      run.GetQueue().Launch(program, "Noise", stencil.GetGrid(width), input, output, stencil, itkcl::ToInt4(radius));
    });
  }
};
