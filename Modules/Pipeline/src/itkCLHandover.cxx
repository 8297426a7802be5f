#include "itkCLHandover.h"

#include "itkcl/Transfer.h"

#include <utility>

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

/** The input that has a source, if there is just one: updating a second could run foreign code after the first. */
itk::DataObject *
OnlyGeneratedInput(itk::ProcessObject & filter)
{
  itk::DataObject * generated = nullptr;
  for (const itk::DataObject::Pointer & input : filter.GetInputs())
  {
    if (input && input->GetSource() && input != generated)
    {
      if (generated != nullptr)
      {
        return nullptr;
      }
      generated = input;
    }
  }
  return generated;
}
} // namespace

Handover::Handover(itk::ProcessObject & consumer)
  : m_Consumer(consumer)
  , m_Outer(innermost)
  , m_Input(IsObserved(consumer) ? nullptr : OnlyGeneratedInput(consumer))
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
  if (this->HasCopy() && m_Queue == &run.GetFirstQueue())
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
