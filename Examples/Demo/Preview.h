#ifndef Demo_Preview_h
#define Demo_Preview_h

#include "Input.h"

/** Writes the mask as mask.nii.gz, and as preview.png the scan's middle slice beside the same with the mask in orange.
 */
void
WriteResults(const Scan & scan, const Volume<unsigned char> & mask, const std::string & folder);

#endif
