#ifndef Examples_Input_h
#define Examples_Input_h

#include "itkImage.h"

#include <variant>

template <typename TPixel>
using Volume = itk::Image<TPixel, 3>;

/** Int16, as most CT is, wherever that holds the values. A 2D image is one slice. */
using Scan = std::variant<Volume<short>::Pointer, Volume<float>::Pointer>;

/** Reads an image file, or the longest DICOM series in a folder. */
Scan
ReadScan(const std::string & path);

/** A copy. */
Volume<float>::Pointer
ToFloat(const Scan & scan);

#endif
