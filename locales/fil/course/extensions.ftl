title = Paglawak sa gilid

two-spaces-prompt = Kailangan ng nag-iisang bato sa gilid ng base: lugar para sa mga eye. Lumawak mula sa batong may marka. Aling letra ang pinakamainam?
two-spaces-solved = Mula sa isang bato, mag-iwan ng dalawang puwang sa ikatlong linya. Mahirap itong putulin, at may lugar sa ilalim.
two-spaces-solid = Hindi nga mapuputol, pero napakakitid. Kinuha ng Puti ang lugar na dapat mong nilawakan.
two-spaces-down = Walang dagdag na lapad sa pagbaba. Binantayan ng Puti ang sulok, at kailangan mo pa ring lumawak.

three-spaces-prompt = Kapag mas mataas ang pader, mas malayo ang kaya mo. Lumawak mula sa pares na may marka. Aling letra ang pinakamainam?
three-spaces-solved = Mula sa dalawang bato, mag-iwan ng tatlong puwang. Kapag sumingit ang Puti, katulong mo ang pader sa laban.
three-spaces-solid = Walang base ang tatlong batong nagsisiksikan. Kinuha ng Puti ang gilid.
three-spaces-low = Masyadong malapit at mababa para sa pader na dalawa. Kinuha ng Puti ang sulok.

wall-prompt = Nakaharap sa bukas na gilid ang pader mong may marka. Pakinabangan ito. Aling letra ang pinakamainam?
wall-solved = Kaya ng mahabang pader ang malayong paglawak. Umabot ito hanggang sa kabilang sulok.
wall-near = Masyadong maikli ang isang puwang para sa buong pader. Kinuha ng Puti ang sulok.
wall-touching = Matibay na ang pader, kaya halos walang dagdag ang batong iyan. Kinuha ng Puti ang sulok.

direction-prompt = Saang direksiyon dapat lumawak ang batong may marka? Tingnan ang nasa magkabilang panig nito.
direction-solved = Palayo sa pader ng Puti, papunta sa bukas na sulok. Umiwas sa malalakas na bato.
direction-wall = Hindi nasasaktan ang matibay na pader kapag dinikitan, at wala kang lugar doon. Kinuha ng Puti ang bukas na panig.
direction-low = Makitid lang ang makukuha sa panig ng pader. Kinuha ng Puti ang bukas na sulok.

big-board-prompt = Nilapitan ng Puti ang bato mong may marka. Bigyan ito ng base. Aling letra ang pinakamainam?
big-board-solved = Kapag lumapit ang Puti sa isang panig, lumawak nang dalawang puwang sa kabila.
big-board-solid = Masyadong makitid. Lumapit din ang Puti sa kabila, at kaunti na lang ang lugar mo para sa eye.
big-board-down = Walang dagdag na lapad diyan. Lumapit din ang Puti sa kabila.
