<p:sp>
  <p:nvSpPr><p:cNvPr id="{id}" name="Callout"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
  <p:spPr>
    {frame}
    <a:prstGeom prst="borderCallout1">
      <a:avLst><a:gd name="adj1" fmla="val {startY}"/><a:gd name="adj2" fmla="val {startX}"/><a:gd name="adj3" fmla="val {endY}"/><a:gd name="adj4" fmla="val {endX}"/></a:avLst>
    </a:prstGeom>
    <a:solidFill><a:schemeClr val="bg1"/></a:solidFill>
    <a:ln w="19050"><a:solidFill><a:srgbClr val="{colour}"/></a:solidFill></a:ln>
  </p:spPr>
  <p:txBody><a:bodyPr wrap="square" lIns="{inset}" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr><a:lstStyle/>{paragraphs}</p:txBody>
</p:sp>
