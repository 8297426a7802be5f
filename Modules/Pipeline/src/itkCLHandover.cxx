#include "itkCLHandover.h"

#include "itkStreamingProcessObject.h"
#include "itkcl/Transfer.h"

#include <algorithm>

namespace itkcl
{
namespace
{
thread_local Handover * innermost = nullptr;

/** HasObserver(AnyEvent()) finds only the observers of AnyEvent, so each event that an update sends is tried. */
bool
IsObserved(const itk::Object & object)
{
  return object.HasObserver(itk::StartEvent()) || object.HasObserver(itk::EndEvent()) ||
         object.HasObserver(itk::ProgressEvent()) || object.HasObserver(itk::IterationEvent()) ||
         object.HasObserver(itk::AbortEvent()) || object.HasObserver(itk::ModifiedEvent());
}

/** The inputs that have a source, in the order of their updates. */
std::vector<itk::DataObject *>
ListGeneratedInputs(itk::ProcessObject & filter)
{
  std::vector<itk::DataObject *> generated;
  for (const itk::DataObject::Pointer & input : filter.GetInputs())
  {
    if (input && input->GetSource() && std::count(generated.begin(), generated.end(), input) == 0)
    {
      generated.push_back(input);
    }
  }
  return generated;
}

/** Updating an input can run foreign code, which must find the pixels of any other on the host. So only the last can be
 * handed over, and only once the others are done. A sink updates them all anew for each piece. */
itk::DataObject *
UpdateAllButLastInput(itk::ProcessObject & filter)
{
  const std::vector<itk::DataObject *> inputs = ListGeneratedInputs(filter);
  if (inputs.empty() || (inputs.size() > 1 && dynamic_cast<itk::StreamingProcessObject *>(&filter) != nullptr))
  {
    return nullptr;
  }
  std::for_each(inputs.begin(), inputs.end() - 1, [](itk::DataObject * input) {
    input->PropagateRequestedRegion();
    input->UpdateOutputData();
  });
  return inputs.back();
}
} // namespace

Handover::Handover(itk::ProcessObject & consumer)
  : m_Consumer(consumer)
  , m_Outer(innermost)
  , m_Input(IsObserved(consumer) ? nullptr : UpdateAllButLastInput(consumer))
  , m_MaySkipDownload(m_Input && m_Input->ShouldIReleaseData())
{
  innermost = this;
}

Handover::~Handover()
{
  innermost = m_Outer;
  if (m_HostIsStale)
  {
    m_Input->ReleaseData();
  }
}

Handover *
Handover::Of(const itk::ProcessObject & filter)
{
  return innermost != nullptr && &innermost->m_Consumer == &filter ? innermost : nullptr;
}

Handover *
Handover::RenewRequest()
{
  const itk::DataObject * const output = m_Outer == nullptr ? nullptr : m_Outer->m_Input.GetPointer();
  if (output == nullptr || output->GetSource() != &m_Consumer || output->GetSourceOutputName() != "Primary")
  {
    return nullptr;
  }
  m_Outer->m_Copy = {};
  m_Outer->m_HostIsStale = false;
  return IsObserved(m_Consumer) || IsObserved(*output) ? nullptr : m_Outer;
}

void
Handover::Give(Queue & queue, const HostImage & image, const DeviceImage & copy, bool downloaded)
{
  m_Queue = &queue;
  m_Image = image;
  m_Copy = copy;
  m_HostIsStale = !downloaded;
}

bool
Handover::IsNeverDownloaded(const void * pixels) const
{
  return m_HostIsStale && m_Image.pixels == pixels;
}

void
Handover::OfferTo(DeviceRun & run)
{
  if (m_Copy.buffer && m_Queue == &run.GetFirstQueue())
  {
    run.AddResident(m_Image, m_Copy, m_HostIsStale);
  }
  else
  {
    this->RestoreHostPixels();
  }
}

void
Handover::RestoreHostPixels()
{
  if (m_HostIsStale)
  {
    DownloadImage(*m_Queue, m_Copy, m_Image);
    m_HostIsStale = false;
  }
}
} // namespace itkcl
