<all>
<Relationship Id="1" Type="x/worksheet" Target="a"/><Relationship Id="2" Type="x/sharedStrings" Target="/xl/b"/>
<sheet name="5-A" id="1"/>
<si><r><t>Ali</t></r><rPh><t>x</t></rPh></si>
<sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c><v>1.0</v></c><c t="inlineStr"><is><t>Işık</t></is></c></row></sheetData>
<table name="5-B"><table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"><p>Can<s/>İki<line-break/></p><annotation><p>x</p></annotation></table-cell></table-row></table>
</all>
