<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Pathglass">
  <a:themeElements>
    <a:clrScheme name="Pathglass">
      <a:dk1><a:srgbClr val="{ink}"/></a:dk1>
      <a:lt1><a:srgbClr val="{page}"/></a:lt1>
      <a:dk2><a:srgbClr val="5A6575"/></a:dk2>
      <a:lt2><a:srgbClr val="E4E7EC"/></a:lt2>
      <a:accent1><a:srgbClr val="1F62D0"/></a:accent1>
      <a:accent2><a:srgbClr val="F08A00"/></a:accent2>
      <a:accent3><a:srgbClr val="096B4B"/></a:accent3>
      <a:accent4><a:srgbClr val="98349B"/></a:accent4>
      <a:accent5><a:srgbClr val="12B5CB"/></a:accent5>
      <a:accent6><a:srgbClr val="D8362E"/></a:accent6>
      <a:hlink><a:srgbClr val="1F62D0"/></a:hlink>
      <a:folHlink><a:srgbClr val="98349B"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Pathglass">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Pathglass">
      <a:fillStyleLst><a:solidFill><a:schemeClr val="phClr"/></a:solidFill><a:solidFill><a:schemeClr val="phClr"/></a:solidFill><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:fillStyleLst>
      <a:lnStyleLst><a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln><a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln><a:ln w="19050"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln></a:lnStyleLst>
      <a:effectStyleLst><a:effectStyle><a:effectLst/></a:effectStyle><a:effectStyle><a:effectLst/></a:effectStyle><a:effectStyle><a:effectLst/></a:effectStyle></a:effectStyleLst>
      <a:bgFillStyleLst><a:solidFill><a:schemeClr val="phClr"/></a:solidFill><a:solidFill><a:schemeClr val="phClr"/></a:solidFill><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
