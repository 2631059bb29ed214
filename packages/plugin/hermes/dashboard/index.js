// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
"use strict";(()=>{var Ee="/api/plugins/sentinel-vision",U=e=>e instanceof Error?e.message:String(e);function Et(e){let o=U(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return o?
JSON.parse(o):"The engine does not answer. If it was started again, `sentinel page` gives its new link."}var Ce=e=>async(o,n)=>{let r=await e(`/call/${o}`,n??{}).
catch(s=>{throw new Error(Et(s))});if(!r.ok)throw new Error(r.error);return r.result};var{React:Te}=window.__HERMES_PLUGIN_SDK__,{Component:Re,Fragment:k,createContext:Oe,createElement:Ct,useCallback:Pe,useContext:Me,useEffect:P}=Te,{useId:Y,useLayoutEffect:ne,
useMemo:Be,useRef:A,useState:p,useSyncExternalStore:Ae}=Te,t=(e,o,n)=>Ct(e,n===void 0?o:{...o,key:n}),a=t;var ke=Oe(void 0),D=()=>Me(ke),J=e=>new Promise(o=>setTimeout(o,e));function Tt(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var we=()=>Ae(Tt,()=>!document.hidden),Rt=400,Ot=2e3;function De(e){let[o,n]=p({refreshCount:0,offline:void 0}),r=we();return P(()=>{let s=r;
return(async()=>{for(let i;s;)try{i=(await e("changes",{after:i})).revision,s&&n(({refreshCount:c})=>({refreshCount:c+1,offline:void 0})),await J(Rt)}catch(c){i=
void 0,s&&n(({refreshCount:d})=>({refreshCount:d,offline:U(c)})),await J(Ot)}})(),()=>{s=!1}},[e,r]),o}function S(e,o,n=!1){let{call:r,refreshCount:s}=D(),[i,c]=p(
{}),d=A({asked:0,shown:0}).current,l=JSON.stringify(o??{}),u=n&&!i.error?Math.min(s,1):s;return P(()=>{if(u===0)return;d.asked+=1;let m=d.asked,y=f=>{m<d.shown||
(d.shown=m,c(f))};r(e,JSON.parse(l)).then(f=>y({data:f}),f=>y(({data:v})=>({data:v,error:U(f)})))},[r,e,l,u,d]),i}function C(e=!1){let{call:o,say:n}=D(),[{busy:r,
error:s},i]=p({busy:!1});async function c(d){i({busy:!0});try{let l=await d(o);l&&n(l.message),i({busy:!1})}catch(l){i({busy:!1,error:U(l)}),e||n(U(l),!0)}}return{
run:c,busy:r,error:s}}var Le=[[86400,"d"],[3600,"h"],[60,"min"]];function Ie(e){let[o,n]=Le.find(([r])=>e>=r)??[1,"s"];return`${Math.round(e/o*10)/10} ${n}`}function Fe(e){let o=(Date.
now()-Date.parse(e))/1e3,[n,r]=Le.find(([s])=>o>=s)??[];return n?`${Math.floor(o/n)} ${r} ago`:"just now"}var Ne=e=>{let o=new Intl.DateTimeFormat(void 0,e);return n=>o.
format(new Date(n))},G=Ne({timeStyle:"short"}),z=Ne({timeStyle:"medium"}),te=Ne({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),T=(e,o)=>`${e.toLocaleString()}\
 ${o}${e===1?"":"s"}`,O=e=>`${Math.round(e*1e4)/100}%`,K=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function F(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}var Pt={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 \
7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L20 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20\
 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"\
M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},$=({name:e})=>t("svg",{className:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:t("path",{d:Pt[e]})});var g=({icon:e,label:o,tone:n,children:r,...s})=>a("button",{type:"button",className:"btn","data-tone":n,"aria-label":o,title:o,...s,children:[e&&t($,{name:e}),
r]}),L=({tone:e,children:o})=>t("span",{className:"badge","data-tone":e,children:o});function $e({label:e,children:o}){let n=Y();return a("div",{className:"fiel\
d",children:[t("label",{htmlFor:n,children:e}),o(n)]})}var w=({label:e,onText:o,...n})=>t($e,{label:e,children:r=>t("input",{id:r,onChange:({target:s})=>o(s.value),
...n})}),R=({label:e,value:o,options:n,onPick:r})=>t($e,{label:e,children:s=>t("select",{id:s,value:o,onChange:({target:i})=>r(i.value),children:n.map(([i,c])=>t(
"option",{value:i,children:c},i))})}),I=e=>a("label",{className:"tickbox",children:[t("input",{type:"checkbox",checked:e.checked,onChange:({target:o})=>e.onTick(
o.checked)}),e.children]});function Mt({text:e}){let[o,n]=p(!1),r=()=>navigator.clipboard?.writeText(e).then(()=>n(!0),()=>{});return a("span",{className:"copyable",children:[t("code",{children:e}),
t(g,{tone:"quiet",icon:o?"tick":"copy",label:`Copy ${e}`,onClick:r})]})}var re=({text:e})=>e.split(/(`[^`]+`)/).map((o,n)=>n%2===1?t(Mt,{text:o.slice(1,-1)},n):
o),N=({tone:e="bad",title:o,text:n})=>n?a("div",{className:"notice","data-tone":e,role:"alert",children:[t($,{name:"warn"}),a("div",{children:[o&&a("strong",{children:[
o," "]}),t(re,{text:n})]})]}):null,ae=({title:e,children:o})=>a("div",{className:"empty",children:[t($,{name:"eye"}),t("strong",{children:e}),t("p",{children:o})]}),
M=({error:e})=>e?t(N,{text:e}):t("div",{className:"skeleton",role:"status","aria-label":"Loading"}),se=class extends Re{state={};static getDerivedStateFromError=o=>({
failure:String(o)});render(){let{failure:o}=this.state;return o?t(N,{title:"This view failed. Reload the page.",text:o}):this.props.children}};function oe({label:e,used:o,cap:n}){let r=n===null?0:Math.min(1,n>0?o/n:1);return a("div",{className:"meter","data-tone":r>=.9?"warn":"good",children:[a("p",{children:[
t("strong",{children:o.toLocaleString()}),n!==null&&` of ${n.toLocaleString()}`," ",e]}),t("div",{children:t("i",{style:{width:O(r)}})})]})}var He={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},Bt=4;function qe({title:e,hours:o,series:n,cap:r}){let s=Math.max(
...o.map(l=>n.reduce((u,m)=>u+l[m],0))),i=Math.max(s,r??0,1)*1.15,c=r??Math.max(s,1),d=l=>`${G(l.from_ms)}. ${n.map(u=>`${He[u]}: ${l[u]}`).join(". ")}`;return a(
"section",{className:"card stack padded","aria-label":e,children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:e}),t("p",{className:"\
legend",children:n.map(l=>t("span",{"data-key":l,children:He[l]},l))})]}),a("div",{className:"plot",children:[a("p",{style:{bottom:O(c/i)},children:[typeof r=="\
number"&&"Budget: ",c.toLocaleString()," an hour"]}),o.map((l,u)=>a("div",{role:"img","aria-label":d(l),title:d(l),children:[n.map(m=>t("i",{"data-key":m,style:{
height:O(l[m]/i)}},m)),u%Bt===0&&t("span",{children:G(l.from_ms)})]},l.from_ms))]})]})}function We({status:{budget:e,model:o}}){let{data:n,error:r}=S("usage");if(!n)
return t(M,{error:r});let{hours:s,pace_seconds:i}=n,c=l=>s.reduce((u,m)=>u+m[l],0).toLocaleString(),d=e.tokens_24h.input+e.tokens_24h.output;return a(k,{children:[
a("div",{className:"stats",children:[a("div",{className:"card",children:[t(oe,{label:"calls",used:e.hour_used,cap:e.hour_cap}),a("p",{className:"hint",children:[
"In the last hour",o.name&&`, to ${o.name}`]})]}),a("div",{className:"card",children:[t(oe,{label:"calls",used:e.day_used,cap:e.day_cap}),a("p",{className:"hint",
children:["In the last 24 hours",d>0&&`, with ${T(d,"token")}`]})]}),a("div",{className:"card",children:[a("p",{children:[t("strong",{children:c("saved_by_gate")}),
" saved by the gate"]}),a("p",{className:"hint",children:["Against asking every ",Ie(i)," for as long as each rule watched"]})]}),a("div",{className:"card",children:[
a("p",{children:[t("strong",{children:c("saved_by_memory")})," saved by memory"]}),t("p",{className:"hint",children:"The scene was one that had been judged befo\
re"})]})]}),t(qe,{title:"Vision calls by hour",hours:s,series:["calls","saved_by_memory"],cap:e.hour_cap}),t(qe,{title:"Calls that the gate made needless",hours:s,
series:["saved_by_gate"]})]})}var X="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function ie({score:e,usual_score:o}){if(e===void 0||o===void 0)
return e?.toFixed(1);let n=Math.abs(Math.round(10*(e-o))/10),r=`${n>=3?"well ":""}${e>o?"above":"below"}`;return`${e.toFixed(1)}, ${n<1?"close to":r} the usual ${o.
toFixed(1)}`}function q({title:e,size:o,onClose:n,children:r}){let s=A(null),i=Y();return ne(()=>{let c=s.current;return c?.showModal(),()=>c?.close()},[]),a("dialog",{ref:s,
"data-size":o,"aria-labelledby":i,onClose:()=>s.current?.open||n(),children:[a("div",{className:"heading",children:[t("h2",{id:i,children:e}),t(g,{tone:"quiet",
icon:"cross",label:"Close",onClick:n})]}),r]})}var At=300,Dt=100,Z=new Map,Ge=Promise.resolve();async function Lt(e,o,n,r){await J(Dt);let s=Ge.then(()=>r()?e("picture",{photo_id:o,max_side:n}):void 0);return Ge=
s.catch(()=>{}),(await s)?.data_url}function W({id:e,side:o,alt:n}){let{call:r,offline:s}=D(),i=`${e}/${o}`,[c,d]=p();P(()=>{let m=!0;return e!==null&&!s&&!Z.has(
i)&&Lt(r,e,o,()=>m).then(y=>{if(y){Z.set(i,y);for(let f of Z.keys())Z.size>At&&Z.delete(f);m&&d({key:i,url:y})}},()=>m&&d({key:i})),()=>{m=!1}},[r,e,o,i,s]);let l=c?.
key===i&&c.url||Z.get(i),u=e===null||c?.key===i;return t("span",{className:"photo",children:l?t("img",{src:l,alt:n}):u&&"No photo"})}function le({prompt:e,...o}){let{run:n,busy:r,error:s}=C(!0),[i,c]=p(""),d=l=>n(async u=>{c((await u("teach",{...o,kind:l})).message)});return a(k,{children:[a(
"div",{className:"row wraps",children:[t("p",{className:"hint wide","aria-live":"polite",children:i||e}),t(g,{disabled:r,onClick:()=>d("yes"),children:"Teach ye\
s"}),t(g,{disabled:r,onClick:()=>d("no"),children:"Teach no"})]}),t(N,{text:s})]})}function ze({eventId:e}){let{data:o,error:n}=S("clip",{event_id:e},!0),[r,s]=p(!1);return r?t("span",{className:"photo",children:"The clip cannot be played here\
. `sentinel events` gives its file."}):t("span",{className:"photo",children:o?t("video",{src:o.data_url,"aria-label":"The clip of the event",autoPlay:!matchMedia(
"(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>s(!0)}):n})}var It=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function ce({event:{event_id:e,feedback:o},named:n}){let{run:r}=C();return It.
map(([s,i,c,d])=>t(g,{label:i,icon:c,tone:d,"aria-pressed":o===s,onClick:()=>r(l=>l("feedback",{event_id:e,verdict:s})),children:n&&i},s))}var Ft=[["before","Before"],["during","During"],["after","After"]],$t={no:"not it",unsure:"too unsure to count",unconfirmed:"needs another look",holding:"must l\
ast longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},Ht=e=>a("li",{className:"verdict",children:[e.photo_id!==null&&t(W,{id:e.
photo_id,side:320,alt:"What the model saw"}),a("div",{className:"wide",children:[t(L,{tone:e.match?"good":"idle",children:e.match?"Yes":"No"})," ",t("strong",{children:e.
kind==="look"?$t[e.outcome]:"remembered"}),t("p",{children:e.reason}),a("p",{className:"hint",children:[z(e.at_ms)," \xB7 ",K(e.confidence),"score"in e&&a("span",
{title:X,children:[" \xB7 score ",ie(e)]})]})]})]});function qt({event:e,question:o,frames:n,has_clip:r,verdicts:s}){let[i,c]=p(r?"clip":"during");if(e.kind==="\
state")return a("div",{children:[t("p",{className:"lead",children:e.caption}),t("p",{children:e.reason}),t("p",{className:"hint",children:te(e.ts_utc)})]});let d=[
te(e.ts_utc),F(e.source),K(e.confidence),e.delivery];return a("div",{className:"split",children:[a("div",{className:"stack",children:[i==="clip"?t(ze,{eventId:e.
event_id}):t(W,{id:n[i],side:1600,alt:`The scene ${i} the event`}),a("div",{className:"phases",children:[r&&a("button",{type:"button","aria-pressed":i==="clip",
onClick:()=>c("clip"),children:[t("span",{className:"photo",children:t($,{name:"play"})}),"Clip"]}),Ft.map(([l,u])=>a("button",{type:"button","aria-pressed":l===
i,onClick:()=>c(l),children:[t(W,{id:n[l],side:480,alt:""}),u]},l))]})]}),a("div",{className:"stack",children:[a("div",{children:[t("p",{className:"lead",children:e.
caption}),t("p",{className:"hint",children:d.filter(Boolean).join(" \xB7 ")})]}),t("div",{className:"row",children:t(ce,{event:e,named:!0})}),t("h3",{children:"\
What led to it"}),o&&a("p",{className:"hint",children:["The rule asks: ",o]}),s.length===0&&t("p",{className:"hint",children:e.reason||"The log holds no verdict\
 for it."}),t("ol",{className:"stack",children:s.map(l=>t(Ht,{...l},`${l.at_ms}/${l.photo_id}`))}),o&&n.during!==null&&t(le,{rule_id:e.rule_id,event_id:e.event_id,
prompt:"Use the photo as an example."})]})]})}function Ke({id:e,onClose:o}){let{data:n,error:r}=S("story",{event_id:e});return t(q,{title:n?.event.rule??`Event ${e}`,
onClose:o,children:n?t(qt,{...n}):t(M,{error:r})})}var de=({event:e,onOpen:o})=>a("article",{className:"card event","aria-label":`Event ${e.event_id}`,children:[e.kind==="state"?t("span",{className:"photo state",
children:e.reason}):t(W,{id:e.photo_id,side:480,alt:""}),a("div",{className:"words",children:[t("button",{type:"button",className:"opener clipped",title:e.caption,
onClick:()=>o(e.event_id),children:e.caption}),a("p",{className:"hint clipped",children:[e.found_by==="photo"&&"Found by its photo \xB7 ",e.rule]}),a("div",{className:"\
row",children:[a("p",{className:"hint wide clipped",children:[t("time",{dateTime:e.ts_utc,children:te(e.ts_utc)}),e.silenced&&t("span",{title:"It came in the ru\
le's cooldown, so no alert was sent.",children:" \xB7 Silenced"}),!e.kind&&a("span",{className:"sureness",children:[" \xB7 ",K(e.confidence)]})]}),!e.kind&&t(ce,
{event:e})]})]})]});var V=14,Wt=250,Gt=96,Ve=2;function Qe(e){let[o,n]=p({columns:1,pitch:300,row:0,rows:0});ne(()=>{let d=e.current;if(!d)return;let l=()=>{let{clientWidth:m,clientHeight:y,
scrollTop:f}=d,v=Math.max(1,Math.floor((m+V)/(Wt+V))),x=Math.round(((m+V)/v-V)*9/16)+Gt+V,_=Math.max(0,Math.floor(f/x)-Ve),h={columns:v,pitch:x,row:_,rows:Math.
ceil(y/x)+2*Ve+1};n(b=>JSON.stringify(b)===JSON.stringify(h)?b:h)},u=new ResizeObserver(l);return u.observe(d),d.addEventListener("scroll",l,{passive:!0}),()=>{
u.disconnect(),d.removeEventListener("scroll",l)}},[e]);let{columns:r,pitch:s,row:i,rows:c}=o;return{first:i*r,count:c*r,styleFor:d=>({height:Math.ceil(d/r)*s,paddingTop:i*
s,gap:V,gridTemplateColumns:`repeat(${r}, minmax(0, 1fr))`,gridAutoRows:s-V})}}var zt=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],["7d","Last 7 days"]],Kt=[["","Everything"],["camera","Cameras"],["\
state","Home Assistant"]],Vt=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false_alarm","False alarm"]],Ue=40,Qt=200,Ut=400;function Yt(e){let[o,n]=p(
e);return P(()=>{let r=setTimeout(()=>n(e),Ut);return()=>clearTimeout(r)},[e]),o}function Ye({rules:e,onEvent:o}){let n=A(null),[r,s]=p({}),{first:i,count:c,styleFor:d}=Qe(
n),l=Math.max(0,Math.floor(i/Ue)-1)*Ue,u=Yt(r.text),{data:m,error:y}=S("history",{...r,text:u,offset:l,limit:Qt}),f=m?.total??0,v=Array.from({length:Math.max(0,
Math.min(c,f-i))},(_,h)=>i+h),x=_=>h=>{n.current?.scrollTo(0,0),s({...r,[_]:h||void 0})};return a(k,{children:[a("div",{className:"card filters",children:[t(w,{
label:"Search",type:"search",placeholder:"What happened, or what the photo shows",maxLength:500,value:r.text??"",onText:x("text")}),t(R,{label:"Rule",value:r.rule_id??
"",options:[["","All rules"],...e.map(_=>[_.rule_id,_.watching_for])],onPick:x("rule_id")}),t(R,{label:"From",value:r.kind??"",options:Kt,onPick:x("kind")}),t(R,
{label:"When",value:r.since??"",options:zt,onPick:x("since")}),t(R,{label:"Feedback",value:r.feedback??"",options:Vt,onPick:x("feedback")})]}),t(N,{text:y}),t(N,
{tone:"warn",text:m?.notice}),t("h2",{"aria-live":"polite",children:m?T(f,"event"):"Events"}),a("section",{className:"scroller",ref:n,"aria-label":"Event histor\
y",children:[m?.total===0&&t(ae,{title:"No events",children:Object.values(r).some(Boolean)?"Nothing matches. Try other words, or a longer time.":"When a rule al\
erts, its photo and the reasons are kept here."}),t("div",{className:"gallery",style:f>0?d(f):void 0,children:v.map(_=>{let h=m?.events[_-m.offset];return h?t(de,
{event:h,onOpen:o},h.event_id):t("div",{className:"card"},`at ${_}`)})})]})]})}var Q={watching_for:"",name:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",
confirm_n:"",armed_when:"",look_when:"",deadline:"none",stillness:!1,conditions:[],count:"",count_within_seconds:"",remind_seconds:"",max_alerts:"",from:"",until:"",
notify:["default"],motion:void 0,roi:null,schedule:null},Xe=["count","count_within_seconds","remind_seconds","max_alerts"],Jt=[...Xe,"from","until","action_prom\
pt","armed_when","look_when","source"],Ze=[...Xe,"hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","confirm_n"];function je(e){let{watching_for:o,
source:n,question:r,mode:s,motion:i,roi:c,schedule:d,stillness:l,conditions:u}=e;return{...Q,watching_for:o,source:n,question:r,mode:s,motion:i,roi:c,schedule:d,
stillness:l,conditions:u,deadline:e.deadline??"none",from:e.from??"",until:e.until??"",...Object.fromEntries(Ze.map(m=>[m,String(e[m]??"")])),name:o,action_prompt:e.
action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??""}}var Je=({start:e,end:o,days:n,sun_start:r,sun_end:s,time_zone:i})=>({start:r??
e,end:s??o,days:n,...i?{time_zone:i}:{}});function xe(e,o){let n=Object.keys(o).filter(c=>c!=="recipe"&&JSON.stringify(e[c])!==JSON.stringify(o[c])).filter(c=>o[c]!==
""||Jt.includes(c)).map(c=>[c,Ze.some(d=>d===c)?Number(o[c]):o[c]]),{watching_for:r,schedule:s,...i}=Object.fromEntries(n);return{...i,...r===void 0?{}:{what:r},
...s===void 0?{}:{schedule:s&&{...Je(s),also:s.also?.map(Je)}}}}function ue(e){let{roi:o,schedule:n,...r}=xe(Q,e);return{...r,recipe:e.recipe||void 0,roi:o??void 0,
schedule:n??void 0}}var me=({read_back:e,warnings:o})=>o.length>0?"The rule is saved, with a warning. Read it on the rule's card.":`Saved. ${e}`;var pe=.02,j=(e,o,n)=>Math.round(Math.min(Math.max(e,o),n)*1e3)/1e3;function et(e,o){let n=(d,l)=>{let u=j(Math.min(d,l),0,1);return[u,j(Math.max(d,l)-u,0,1-u)]},
[[r,s],[i,c]]=[n(e[0],o[0]),n(e[1],o[1])];return[r,i,s,c]}var Se=([e,o,n,r],[s,i])=>[j(e+s,0,1-n),j(o+i,0,1-r),n,r],_e=([e,o,n,r],[s,i])=>[e,o,j(n+s,pe,1-e),j(r+
i,pe,1-o)],fe=([e,o,n,r])=>({left:O(e),top:O(o),width:O(n),height:O(r)});function he({url:e,alt:o,children:n}){let[r,s]=p();return a("div",{className:"picture",style:{"--shape":r},children:[t("img",{src:e,alt:o,onLoad:({currentTarget:i})=>s(
i.naturalWidth/i.naturalHeight)}),n]})}var Xt=1280,Zt=1e3;function jt(e){let[o,n]=p(!1);return P(()=>{let r=new IntersectionObserver(s=>n(s.at(-1)?.isIntersecting??!1));return e.current&&r.observe(e.
current),()=>r.disconnect()},[e]),we()&&o}function ye(e,o,n,r=!1){let{call:s}=D(),[i,c]=p(),d=jt(e);return P(()=>{let l=d;return(async()=>{let u,m;for(;l&&o!==void 0;){
let y=Math.round((e.current?.clientWidth??0)*devicePixelRatio),f=Math.min(Math.max(y,320),Xt),v=await s("live",{source:o,max_side:f,after:u,overlay:r}).catch(()=>{});
u=v?.frame_id,m=v?.data_url??m,v&&l&&c({source:o,url:m,gate:v.gate}),await J(v?n:Zt)}})(),()=>{l=!1}},[s,e,o,n,r,d]),i?.source===o?i:void 0}var ge=.02,eo={ArrowLeft:[-ge,0],ArrowRight:[ge,0],ArrowUp:[0,-ge],ArrowDown:[0,ge]},ot=({kind:e,boxes:o},n)=>e==="mask"?[...o,n]:[n];function tt({currentTarget:e,
clientX:o,clientY:n}){let{left:r,top:s,width:i,height:c}=e.getBoundingClientRect();return[(o-r)/i,(n-s)/c]}function to(e){let{kind:o,boxes:n,onBoxes:r}=e,s=A(void 0);
function i(d){let l=tt(d),{box:u,corner:m}=d.target.dataset,y=n[Number(u)];d.currentTarget.setPointerCapture(d.pointerId),s.current=f=>{let v=et(l,f),x=m?_e:Se;
y?r(n.with(Number(u),x(y,[f[0]-l[0],f[1]-l[1]]))):Math.min(v[2],v[3])>=pe&&r(ot(e,v))}}function c(d,l,u){let m=eo[d.key];if(m)r(n.with(u,(d.shiftKey?_e:Se)(l,m)));else if(d.
key==="Delete"||d.key==="Backspace")r(n.toSpliced(u,1));else return;d.preventDefault()}return t("div",{className:"canvas",onPointerDown:i,onPointerMove:d=>s.current?.(
tt(d)),onLostPointerCapture:()=>{s.current=void 0},children:n.map((d,l)=>t("button",{type:"button",className:o,style:fe(d),"data-box":l,"aria-label":`${o} ${l+1}\
: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:u=>c(u,d,l),children:t("span",{"data-box":l,"data-corner":"true"})},l))})}function ve({
source:e,open:o,...n}){let{kind:r,boxes:s,onBoxes:i}=n,c=A(null),d=ye(c,o?.state==="closed"?void 0:o?.key,300),[l,u]=p(),{run:m,busy:y,error:f}=C(!0),v=d?.url??
(l?.source===e?l.url:void 0);return a("div",{className:"stack",ref:c,children:[t("div",{className:"screen",children:v?t(he,{url:v,alt:"What the source shows",children:t(
to,{...n})}):a("div",{className:"blank",children:[t("p",{children:"This source is not open. Taking a picture opens it for a moment."}),t(g,{disabled:y,onClick:()=>m(
async _=>{u({source:e,url:(await _("still",{source:e,max_side:1280})).data_url})}),children:y?"Opening\u2026":"Take a picture"})]})}),t(N,{text:f}),a("div",{className:"\
row",children:[t("p",{className:"hint wide",children:r==="mask"?"Drag over what must never be seen.":"Drag on the picture to watch only a part of it."}),a(g,{tone:"\
quiet",disabled:!v,onClick:()=>i(ot(n,[.3,.3,.4,.4])),children:["Add a ",r]}),t(g,{tone:"quiet",disabled:s.length===0,onClick:()=>i([]),children:"Clear"})]})]})}function nt({notify:e,onNotify:o}){let n=S("status").data?.channels??[],r=e[0]==="default"||e[0]==="all"?e[0]:"chosen",s=r==="chosen"?e.filter(l=>l!=="none"):[],
i=[...new Set([...n.map(({name:l})=>l),...s])],c=n.flatMap(l=>l.default?[l.name]:[]),d=l=>o(l.length>0?l:["none"]);return i.length===0?null:a(k,{children:[t(R,{
label:"Notify",value:r,options:[["default","The default channels"],["all","Every channel"],["chosen","Only those ticked"]],onPick:l=>l==="chosen"?d(c):o([l])}),
r==="chosen"&&i.map(l=>t(I,{checked:s.includes(l),onTick:u=>d(u?[...s,l]:s.filter(m=>m!==l)),children:l},l))]})}var oo=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],st={start:"08:00",end:"20:00",days:[0,1,2,3,4,5,6]},rt=[["","A time"],["sunrise","Sunrise"],["sunset","Sunset"]];
function at({schedule:e,onSchedule:o}){let n=s=>o({...st,...e,...s});function r(s,i){let c=i.includes(s)?i.filter(d=>d!==s):[...i,s];c.length>0&&n({days:c})}return a(
k,{children:[t(I,{checked:e!==null,onTick:s=>o(s?st:null),children:"Watch only at certain hours"}),e&&a(k,{children:[a("div",{className:"fields",children:[t(R,{
label:"Starts at",value:e.sun_start??"",options:rt,onPick:s=>n({sun_start:s||void 0})}),t(R,{label:"Ends at",value:e.sun_end??"",options:rt,onPick:s=>n({sun_end:s||
void 0})})]}),a("div",{className:"fields",children:[t(w,{label:"From",type:"time",required:!0,disabled:!!e.sun_start,value:e.start,onText:s=>n({start:s})}),t(w,
{label:"Until",type:"time",required:!0,disabled:!!e.sun_end,value:e.end.replace("24:00","00:00"),onText:s=>n({end:s})}),t(w,{label:"Time zone",placeholder:"Loca\
l",value:e.time_zone??"",onText:s=>n({time_zone:s})})]}),t("div",{className:"segments",children:oo.map((s,i)=>t(g,{tone:"quiet","aria-pressed":e.days.includes(i),
onClick:()=>r(i,e.days),children:s},s))}),e.also&&t(g,{tone:"quiet",onClick:()=>n({also:void 0}),children:"Remove its further hours"})]})]})}function ee({value:e,sources:o,onText:n}){let r=Y(),s=S("sources",{probe_cameras:!1},!0).data,i=new Set([...o.map(({key:c})=>c),...s?.sources.map(({spec:c})=>c)??
[]]);return a(k,{children:[t(w,{label:"Source",list:r,value:e,onText:n,placeholder:s?.default_source}),t("datalist",{id:r,children:[...i].map(c=>!c.includes(":/\
/")&&t("option",{value:c},c))})]})}var no=4,so=["deadline","stillness","count","remind_seconds","max_alerts","from","until"],ro=[["none","None"],["missed","Alert if its hours end without it"],["s\
till","Alert if it is so when its hours begin"]],ao=[["and","Only while"],["unless","Unless"],["after","Only after"]];function io({draft:{conditions:e,source:o},
sources:n,onChange:r}){let s=(c,d)=>r({conditions:e.map((l,u)=>u===c?{...l,...d}:l)}),i=()=>r({conditions:[...e,{relation:"and",question:"",source:o,within_seconds:0}]});
return a(k,{children:[e.map((c,d)=>a("fieldset",{className:"card stack","aria-label":`Condition ${d+1}`,children:[a("div",{className:"fields",children:[t(R,{label:"\
Condition",value:c.relation,options:ao,onPick:l=>s(d,{relation:l})}),t(w,{label:"Within, in seconds",type:"number",min:0,max:604800,value:String(c.within_seconds),
onText:l=>s(d,{within_seconds:Number(l)})})]}),t(w,{label:"Its question",required:!0,maxLength:500,value:c.question,onText:l=>s(d,{question:l})}),t(ee,{sources:n,
value:c.source,onText:l=>s(d,{source:l})}),t(g,{tone:"quiet",icon:"bin",onClick:()=>r({conditions:e.filter(l=>l!==c)}),children:"Remove this condition"})]},d)),
e.length<no&&t(g,{onClick:i,children:"Add a condition"})]})}function it(e){let{draft:o,onChange:n}=e,[r]=p(o.conditions.length>0||so.some(i=>o[i]!==Q[i])),s=i=>({
value:o[i],onText:c=>n({[i]:c})});return a("details",{open:r,children:[t("summary",{children:"Deadlines, counts and conditions"}),a("div",{className:"stack",children:[
t(R,{label:"Deadline",value:o.deadline,options:ro,onPick:i=>n({deadline:i})}),t(I,{checked:o.stillness,onTick:i=>n({stillness:i}),children:"Alert when nothing h\
as moved for the hold time"}),a("div",{className:"fields",children:[t(w,{label:"Alert at time number",type:"number",min:2,max:1e3,placeholder:"Each",...s("count")}),
t(w,{label:"Counted in seconds",type:"number",min:1,max:604800,placeholder:"A day",...s("count_within_seconds")})]}),a("div",{className:"fields",children:[t(w,{
label:"Remind, in seconds",type:"number",min:10,max:604800,placeholder:"Never",...s("remind_seconds")}),t(w,{label:"Stop after alerts",type:"number",min:1,max:1e3,
placeholder:"Never",...s("max_alerts")})]}),a("div",{className:"fields",children:[t(w,{label:"Begins",placeholder:"Now. For example: tomorrow 9am",...s("from")}),
t(w,{label:"Ends",placeholder:"Never. For example: 2h",...s("until")})]}),t(io,{...e})]})]})}function lt({draft:e,rule:o}){let{run:n,busy:r,error:s}=C(!0),[i,c]=p(),d=()=>n(async l=>{c(void 0);let{question:u,roi:m}=e,y=e.source===o?.source?void 0:e.source||
"default";c(await l("test",{rule_id:o?.rule_id,question:u,source:y,roi:m??[0,0,1,1]}))});return a(k,{children:[a("div",{className:"row",children:[t("p",{className:"\
wide","aria-live":"polite",children:i?a(k,{children:[a(L,{tone:i.match?"good":"idle",children:[i.match?"Yes":"No",", ",K(i.confidence)]})," ",i.reason]}):t("spa\
n",{className:"hint",children:e.question?"Costs one vision call, and raises no alert.":"Write a question to try it on this picture."})}),t(g,{disabled:r||!e.question,
onClick:d,children:r?"Asking\u2026":"Try the question"})]}),t(N,{text:s})]})}var lo=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],["absence","The answer stays no"]];function be({start:e,
rule:o,sources:n,onSaved:r,onClose:s}){let[i]=p(e),[c,d]=p(e),{run:l,busy:u,error:m}=C(!0),y=b=>d(E=>({...E,...b})),f=b=>({value:c[b],onText:E=>y({[b]:E})}),v=(b,E,B)=>({
...f(b),type:"number",step:"any",min:E,max:B,placeholder:"Automatic"}),x=n.find(({key:b,rule_ids:E})=>o?.source===c.source?E.includes(o.rule_id):b===c.source),_=o?
o.examples.yes+o.examples.no:0;function h(b){b.preventDefault(),l(async E=>{let B=xe(i,c),H=o?Object.keys(B).length>0?await E("update",{rule_id:o.rule_id,action:"\
edit",changes:B}):{rule:o}:await E("watch",ue(c));return r?.(),s(),{message:H.rule?me(H.rule):"The rule is saved."}})}return t(q,{title:o?"Edit rule":"New rule",
onClose:s,children:a("form",{className:"stack",onSubmit:h,children:[a("div",{className:"split",children:[a("div",{className:"stack",children:[t(ve,{kind:"region",
source:c.source,open:x,boxes:c.roi?[c.roi]:[],onBoxes:([b])=>y({roi:b??null})}),t(lt,{draft:c,rule:o}),o&&t(le,{rule_id:o.rule_id,from_source:!0,prompt:"What is\
 the right answer for the picture now?"})]}),a("div",{className:"stack",children:[o?.compiled_by==="manual"?t(w,{label:"Name",maxLength:2e3,...f("name")}):t(w,{
label:"What to watch for",maxLength:2e3,...f("watching_for")}),t(w,{label:"Question for the model",placeholder:"Made from the sentence",required:o!==void 0,maxLength:500,
...f("question")}),t(ee,{sources:n,...f("source")}),t(R,{label:"Alert when",value:c.mode,options:lo.slice(o?1:0),onPick:b=>y(b==="trigger"?{mode:b,hold_seconds:"\
0"}:{mode:b})}),a("div",{className:"fields",children:[t(w,{label:"Hold, in seconds",...v("hold_seconds",0,604800)}),t(w,{label:"Cooldown, in seconds",...v("cool\
down_seconds",0,604800)})]}),o&&a("div",{className:"fields",children:[t(w,{label:"Least confidence",...v("confidence_threshold",0,1)}),t(w,{label:"Looks to agre\
e",...v("confirm_k",1,20),step:1}),t(w,{label:"Out of",...v("confirm_n",1,20),step:1})]}),t(w,{label:"What an agent should do then",placeholder:"Nothing: just a\
lert",...f("action_prompt")}),t(I,{checked:c.motion??!1,onTick:b=>y({motion:b}),children:"The question is about movement"}),t(nt,{notify:c.notify,onNotify:b=>y(
{notify:b})}),t(at,{schedule:c.schedule,onSchedule:b=>y({schedule:b})}),t(it,{draft:c,sources:n,onChange:y}),a("details",{open:!!(i.armed_when||i.look_when),children:[
t("summary",{children:"Home Assistant"}),a("div",{className:"stack",children:[t(w,{label:"Armed only when",placeholder:"Always. For example: nobody is home",maxLength:500,
...f("armed_when")}),t(w,{label:"Look at once on",placeholder:"For example: binary_sensor.doorbell=on",maxLength:500,...f("look_when")})]})]})]})]}),t(N,{text:m}),
a("div",{className:"actions",children:[o&&_>0&&a(g,{tone:"quiet",onClick:()=>l(b=>b("forget",{rule_id:o.rule_id})),children:["Forget ",T(_,"example")]}),t(g,{onClick:s,
children:"Cancel"}),t(g,{type:"submit",tone:"primary",disabled:u,children:o?"Save":"Start watching"})]})]})})}function ct({sources:e}){let[o,n]=p(Q),[r,s]=p(!1),i=S("recipes",{},!0).data??[],c=i.find(({name:f})=>f===o.recipe),{run:d,busy:l,error:u}=C(!0),m=()=>n({...Q,source:o.
source});function y(f){f.preventDefault(),d(async v=>{let{rule:x}=await v("watch",ue(o));return m(),{message:me(x)}})}return a(k,{children:[a("form",{className:"\
card composer",onSubmit:y,children:[t(w,{label:"What to watch for",placeholder:c?.text??"Tell me if someone takes my mug",required:!c,maxLength:2e3,value:o.watching_for,
onText:f=>n({...o,watching_for:f})}),t(ee,{value:o.source,sources:e,onText:f=>n({...o,source:f})}),t(R,{label:"Recipe",value:o.recipe,options:[["","None"],...i.
map(({name:f,text:v})=>[f,v])],onPick:f=>n({...o,recipe:f})}),t(g,{icon:"tune",onClick:()=>s(!0),children:"Draw and try"}),t(g,{type:"submit",tone:"primary",icon:"\
eye",disabled:l,children:"Watch"})]}),t(N,{text:u}),r&&t(be,{start:{...o,question:c?.question??""},sources:e,onSaved:m,onClose:()=>s(!1)})]})}function dt({rule:e,onClose:o}){let[n,r]=p(!1),{run:s,busy:i,error:c}=C(!0),d=()=>s(l=>l("update",{rule_id:e.rule_id,action:"delete",purge_events:n}));return a(
q,{title:"Delete this rule?",size:"small",onClose:o,children:[a("p",{children:["\u201C",e.watching_for,"\u201D will no longer be watched for. This cannot be undone."]}),
a(I,{checked:n,onTick:r,children:["Also delete its ",T(e.events_total,"event")," and all its photos"]}),t(N,{text:c}),a("div",{className:"actions",children:[t(g,
{onClick:o,children:"Keep it"}),t(g,{tone:"danger",disabled:i,onClick:d,children:"Delete rule"})]})]})}var co={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"resting"},uo=5,mo=96,po=[0,.25,.5,.75],ut=()=>a(
"p",{className:"legend",children:[t("span",{"data-key":"watching",children:"Watching"}),t("span",{"data-key":"look",children:"Look"}),t("span",{"data-key":"aler\
t",children:"Alert"}),t("span",{"data-key":"resting",children:"Paused or cooling"}),t("span",{"data-key":"blind",children:"Blind"})]});function mt({strips:e,ruleId:o,
onMoment:n}){let{from_ms:r,until_ms:s}=e,{spans:i=[],marks:c=[]}=e.rules.find(({rule_id:h})=>h===o)??{},[d,l]=p(),u=s-r,m=h=>Math.min(Math.max((h-r)/u,0),1);function y(h,b){
let E=c.filter(({at_ms:H})=>Math.abs(H-h)<=b).sort((H,_t)=>Math.abs(H.at_ms-h)-Math.abs(_t.at_ms-h)),B=E.find(({kind:H})=>H==="alert")??E[0];return B?{ms:B.at_ms,
exact:!0}:{ms:r+m(h)*u,exact:u<36e5}}function f({currentTarget:h,clientX:b}){let{left:E,width:B}=h.getBoundingClientRect();return y(r+(b-E)/B*u,uo/B*u)}function v(h){
let[b,E]=[d?.ms??s,u/mo],B={ArrowLeft:b-E,ArrowRight:b+E,Home:r,End:s}[h.key];if(B!==void 0)l(y(B,E/2));else if(h.key==="Enter"||h.key===" ")n(d??y(b,E/2));else
return;h.preventDefault()}let x=d&&i.findLast(h=>h.from_ms<=d.ms&&d.ms<=h.until_ms),_=d?`${z(d.ms)}: ${x?.text??"No engine was running this rule."}`:"Now";return a(
"div",{children:[a("div",{className:"strip",role:"slider",tabIndex:0,"aria-label":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.
round(m(d?.ms??s)*100),"aria-valuetext":_,onMouseMove:h=>l(f(h)),onMouseLeave:()=>l(void 0),onBlur:()=>l(void 0),onClick:h=>n(f(h)),onKeyDown:v,children:[i.map(
h=>t("i",{"data-key":co[h.state]??"blind",style:{left:O(m(h.from_ms)),right:O(1-m(h.until_ms))}},`${h.state}${h.from_ms}-${h.until_ms}`)),c.map(({kind:h,at_ms:b})=>t(
"b",{"data-key":h==="alert"?h:"look",style:{left:O(m(b))}},h+b)),d&&t("b",{"data-key":"cursor",style:{left:O(m(d.ms))}})]}),t("p",{className:"axis",children:d?t(
"span",{className:"clipped",children:_}):[...po.map(h=>t("span",{children:G(r+h*u)},h)),t("span",{children:"now"},"now")]})]})}function pt({ruleId:e,moment:{ms:o,exact:n},onEvent:r,onClose:s}){let i=`${new Date(o).toISOString().slice(0,n?19:16)}Z`,{data:c,error:d}=S("why",{rule_id:e,at:i},
!0);if(!c)return t(M,{error:d});let{event:l,photo_id:u,summary:m,log:y}=c;return a(k,{children:[a("div",{className:"verdict",role:"status",children:[u!==null&&t(
W,{id:u,side:320,alt:"What was seen then"}),a("p",{className:"wide",children:[a("strong",{children:[l?"Alert":"Why no alert"," at ",(n?z:G)(o)]}),t("br",{}),l?.
caption??m]}),l&&t(g,{onClick:()=>r(l.event_id),children:"Open"}),t(g,{tone:"quiet",icon:"cross",label:"Close the explanation",onClick:s})]}),y.length>0&&a("det\
ails",{className:"decisions",children:[t("summary",{children:"Decisions around then"}),t("ol",{children:y.map(({kind:f,from_utc:v,text:x})=>a("li",{children:[t(
"time",{dateTime:v,children:z(v)}),x]},f+v+x))}),y.some(f=>"score"in f)&&t("p",{className:"hint",children:X})]})]})}var fo={idle:"watching",candidate:"checking",firing:"alerted"};function ho(e){return/^(source|not running)/.test(e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.
test(e)?"idle":e==="idle"?"good":"info"}var yo=e=>[F(e.source),e.look_when&&`looks on ${e.look_when}`,e.notify[0]!=="default"&&`notifies ${e.notify.join(", ")}`,
`${T(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${Fe(e.last_event.ts_utc)}`:"no event yet"];function ft({rule:e,sources:o,strips:n,onEvent:r}){
let{rule_id:s,enabled:i,watching_for:c}=e,[d,l]=p(),[u,m]=p(),{run:y}=C(),[f="",...v]=e.status.split(": "),x=v.join(": ")||e.last_error,_=ie(e),h=()=>l(void 0),
b=()=>y(async E=>{await E("update",{rule_id:s,action:i?"pause":"resume"})});return a("article",{className:"card rule","aria-label":c,children:[a("div",{className:"\
row",children:[a("div",{className:"wide",children:[a("div",{className:"row wraps",children:[t("h3",{children:c}),t(L,{tone:ho(f),children:fo[f]??f})]}),t("p",{children:e.
read_back}),t("p",{className:"hint",children:yo(e).filter(Boolean).join(" \xB7 ")}),_&&a("p",{className:"hint",title:X,children:["Latest score ",_]})]}),t(g,{tone:"\
quiet",icon:i?"pause":"play",label:i?"Pause":"Resume",onClick:b}),t(g,{tone:"quiet",icon:"edit",label:"Edit",onClick:()=>l("edit")}),t(g,{tone:"quiet",icon:"bin",
label:"Delete",onClick:()=>l("delete")})]}),e.warnings.map(E=>t(N,{tone:"warn",text:E},E)),x&&t("p",{className:f==="disarmed"?"hint":"problem",children:x}),n&&t(
mt,{strips:n,ruleId:s,onMoment:m}),u&&t(pt,{ruleId:s,moment:u,onEvent:r,onClose:()=>m(void 0)},u.ms),d==="edit"&&t(be,{start:je(e),rule:e,sources:o,onClose:h}),
d==="delete"&&t(dt,{rule:e,onClose:h})]})}function ht({source:e,onClose:o}){let n=S("masks",{source:e.key},!0),[r,s]=p(),{run:i,busy:c,error:d}=C(!0),l=()=>i(async u=>{let{boxes:m}=await u("masks",{source:e.
key,boxes:r});return o(),{message:`${F(e.label)} has ${T(m.length,"drawn mask")} now.`}});return a(q,{title:`Privacy masks on ${F(e.label)}`,size:"medium",onClose:o,
children:[n.data?t(ve,{kind:"mask",source:e.key,open:e,boxes:r??n.data.boxes,onBoxes:s}):t(M,{error:n.error}),t(N,{text:d}),a("div",{className:"actions",children:[
t("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos already stored stay as they are."}),t(g,{onClick:o,children:"Cance\
l"}),t(g,{tone:"primary",disabled:c||!r,onClick:l,children:"Save masks"})]})]})}var go={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:["bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Cov\
ered"]},vo="No rule needs this source now, so it is closed.",yt=e=>e.map(([o,n,r,s])=>`M${o} ${n}h${r}v${s}h${-r}z`).join(""),bo=({gate:e})=>a(k,{children:[a("s\
vg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[t("path",{className:"restless",d:yt(e.restless)}),t("path",{className:"\
changed",d:yt(e.changed)})]}),a("p",{className:"legend over",children:[t("span",{"data-key":"changed",children:"Changed"}),t("span",{"data-key":"restless",children:"\
Learned as restless"})]})]});function gt({source:e,rules:o,gapMs:n}){let r=A(null),[s,i]=p(!1),[c,d]=p(!1),{offline:l}=D(),u=!l&&!["closed","offline","connectin\
g"].includes(e.state),m=ye(r,u&&!c?e.key:void 0,n,s),[y,f]=l?["idle","Unknown"]:go[e.state],v=F(e.label),x=o.filter(({rule_id:_})=>e.rule_ids.includes(_));return a(
"section",{className:"card tile",ref:r,"aria-label":`Source ${v}`,children:[t("div",{className:"screen",children:m?.url?a(he,{url:m.url,alt:`Live view of ${v}`,
children:[x.map(({rule_id:_,roi:h,enabled:b})=>h&&b&&t("span",{className:"watched",style:fe(h)},_)),s&&m.gate&&t(bo,{gate:m.gate})]}):t("p",{className:"blank",children:e.
reason??(e.state==="closed"?vo:"Waiting for a picture\u2026")})}),m&&e.reason&&t("p",{className:"problem",children:e.reason}),a("div",{className:"row",children:[
t(L,{tone:y,children:f}),a("p",{className:"wide clipped",title:e.label,children:[t("strong",{children:v})," ",t("span",{className:"hint",children:T(x.length,"ru\
le")})]}),t(g,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-pressed":s,onClick:()=>i(!s),children:t("span",{className:"optional",children:"Gat\
e"})}),t(g,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>d(!0),children:t("span",{className:"optional",children:"Masks"})})]}),c&&t(ht,{source:e,
onClose:()=>d(!1)})]})}var ko=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],wo=e=>Math.min(200*e,1e3);function vt({rules:e,onEvent:o}){let[n,r]=p(),s=S("tiles"),i=S("history",{limit:4,kind:"\
camera"}).data,c=S("strips",{minutes:n}).data,d=s.data;return d?a(k,{children:[t(ct,{sources:d}),a("div",{className:"stage",children:[a("div",{className:"tiles",
children:[d.map(l=>t(gt,{source:l,rules:e,gapMs:wo(d.length)},l.key)),d.length===0&&t(ae,{title:"Nothing is being watched",children:"Say above what you want to \
know about, or pick a recipe. The live picture appears here."})]}),a("section",{className:"latest","aria-label":"Latest events",children:[t("h2",{children:"Late\
st events"}),i?.events.map(l=>t(de,{event:l,onOpen:o},l.event_id)),i?.total===0&&t("p",{className:"hint",children:"None yet. Each alert arrives here with its ph\
oto."})]})]}),e.length>0&&a("section",{className:"stack","aria-label":"Rules",children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:"\
Rules"}),t(ut,{}),t("div",{className:"segments",children:ko.map(([l,u])=>t(g,{tone:"quiet","aria-pressed":l===c?.minutes,onClick:()=>r(l),children:u},l))})]}),e.
map(l=>t(ft,{rule:l,sources:d,strips:c,onEvent:o},l.rule_id))]})]}):t(M,{error:s.error})}var bt=({status:{delivery:e,model:o,budget:n,warnings:r}})=>a(k,{children:[t(N,{tone:"warn",title:"Alerts are not getting through.",text:e.reason}),t(N,{title:"\
The model is in trouble.",text:o.trouble}),t(N,{tone:"warn",title:"The budget is spent.",text:n.paused?n.text:null}),t(N,{tone:"warn",title:"Check the settings.",
text:r.join(" ")})]});var kt={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function wt({found:e}){let[o,n]=p(),{run:r,busy:s}=C(),i=o??e.data;if(!i)return t(M,{error:e.
error});let c=()=>r(async d=>{n(await d("setup_check",{probe:!0}))});return a(k,{children:[a("div",{className:"row wraps",children:[a("h2",{className:"wide",children:[
i.ready?"Ready to watch":`${T(i.failed,"thing")} to fix`,i.ready&&i.to_fix>0&&`, with ${T(i.to_fix,"item")} to review`]}),t(g,{disabled:s,onClick:c,children:s?"\
Checking\u2026":"Check again, and try the devices"})]}),t("ul",{className:"card checks",children:i.checks.map(({id:d,title:l,status:u,detail:m,fix:y})=>a("li",{
children:[t(L,{tone:kt[u][0],children:kt[u][1]}),t("strong",{children:l}),a("div",{children:[t("p",{className:"hint",children:t(re,{text:m})}),t(re,{text:y})]})]},
d))})]})}var No=["Live","Events","Budget","Setup"];function Nt({tools:e}){let[o,n]=p("Live"),[r,s]=p(),{offline:i}=D(),{data:c,error:d}=S("status"),l=S("rules").data?.rules,
u=S("setup_check",{probe:!1},!0),m=u.data?.to_fix??0;return a(k,{children:[a("div",{className:"top",children:[a("h1",{children:[t($,{name:"eye"})," Sentinel"]}),
t("nav",{"aria-label":"Sentinel",children:No.map(y=>a("button",{type:"button","aria-current":y===o&&"page",onClick:()=>n(y),children:[y,y==="Setup"&&m>0&&t("spa\
n",{className:"count","data-tone":u.data?.ready?"warn":"bad",children:m})]},y))}),c&&t(oe,{label:"calls in 24 h",used:c.budget.day_used,cap:c.budget.day_cap}),e]}),
t(N,{title:"Not connected.",text:i}),c&&!i&&t(bt,{status:c}),t(se,{children:c&&l?a(k,{children:[o==="Live"&&t(vt,{rules:l,onEvent:s}),o==="Events"&&t(Ye,{rules:l,
onEvent:s}),o==="Budget"&&t(We,{status:c}),o==="Setup"&&t(wt,{found:u}),r!==void 0&&t(Ke,{id:r,onClose:()=>s(void 0)})]}):!i&&t(M,{error:d})},o)]})}var xo=6e3;function xt({call:e,theme:o,tools:n}){let{refreshCount:r,offline:s}=De(e),[i,c]=p(),d=Pe((u,m=!1)=>c({message:u,isFailure:m}),[]),l=Be(()=>({call:e,refreshCount:r,
offline:s,say:d}),[e,r,s,d]);return P(()=>{let u=i&&setTimeout(()=>c(void 0),xo);return()=>clearTimeout(u)},[i]),t(ke.Provider,{value:l,children:a("div",{className:"\
sv","data-theme":o,children:[t("div",{className:"sheet",children:t(Nt,{tools:n})}),t("div",{role:"status",children:i&&t("p",{className:"toast","data-tone":i.isFailure?
"bad":"good",children:i.message})})]})})}var So=1e3;function _o(e){let o=new OffscreenCanvas(1,1).getContext("2d");if(!o)return"dark";o.fillStyle=e,o.fillRect(0,0,1,1);let[n=0,r=0,s=0]=o.getImageData(0,
0,1,1).data;return n+r+s>384?"dark":"light"}function St({call:e}){let o=A(null),[n,r]=p();return P(()=>{let s="",i=()=>{let d=o.current?getComputedStyle(o.current).
color:s;d!==s&&r(_o(d)),s=d};i();let c=setInterval(i,So);return()=>clearInterval(c)},[]),a("div",{ref:o,className:"sv-embedded",children:[t("style",{children:'.\
sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;height:100%;min-height:0;overflow:auto}.sv{--ground\
: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line: light-dark(#dbe1e6, #29333d);--text: light-da\
rk(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(#855000, #f5b94d);--bad: light-dark(#b32521, #\
ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--above-gallery: calc(240px + var(--host-chrome, 0px));min\
-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);color:var(--text);font:14px/1.45 Inter,system-ui\
,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-scheme:light}&[data-theme=dark]{color-scheme:dar\
k}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input,select){font:inherit;color:inherit}:where(but\
ton){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:16px}:focus-visible{outline:2px solid var(--inf\
o);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn)}[data-tone=bad],[data-tone=danger]{--tone: v\
ar(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row{display:flex;align-items:center;gap:8px;min-w\
idth:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.hint{color:\
var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{min-width:0;border:1px solid var(--line);border-\
radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke:currentColor;stroke-width:1.9;stroke-linecap:\
round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:6px;height:36px;padding:0 13px;border:1px soli\
d var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:var(--sunken)}&:disabled{opacity:.5;cursor:defau\
lt}&[data-tone=quiet]{height:32px;padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(:hover,[aria-pressed=true]){background:none}&[\
data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=bad]{color:var(--tone)}&[data-tone=primary],&[data-\
tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(--tone);color:var(--on-tone)}}.segments{display:flex;flex-wrap:\
wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;background:var(--surface)}.field{display:flex;flex:1;flex-direction:c\
olumn;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12px;font-weight:500}input,select{width:100%;height:36px;padding:\
0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-overflow:ellipsis}select{padding-right:26px;background-image:conic-gradient(\
from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px center;background-size:10px 5px;background-repeat:no-repeat;appearance:n\
one}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tickbox{display:flex;align-items:center;gap:8px;in\
put{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align-items:center;gap:6px;padding:2px 9px;border-r\
adius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap;&:before{width:6px;h\
eight:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline-flex;align-items:center;max-width:100%;padding-left:7px;border-radius:7\
px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospace;white-space:pre-wrap}.btn{height:24px}}}.sv \
summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;margin:0 auto;padding:14px 24px 24px}.top{displ\
ay:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;letter-spacing:-.02em;white-space:nowrap}nav{d\
isplay:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-space:nowrap}nav button:hover{color:var(--text)\
}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-size:12px;white-space:nowrap}}.count{margin-le\
ft:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:700}.notice{display:flex;gap:10px;padding:11px \
14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in srgb,var(--tone) 8%,var(--surface));>.icon{ma\
rgin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:center;gap:6px;min-height:320px;padding:24px;border:1px dashed var(--line\
);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font-size:16px}p{max-width:42ch;color:var(--soft)}\
}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:fixed;bottom:20px;left:50%;z-index:50;width:max-content;max-width:min(560\
px,92vw);padding:11px 16px;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shadow:0 0 0 1px var(--line),0 10px 34px #0004;tra\
nslate:-50%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);margin:auto;padding:16px 20px 20px;border:1px so\
lid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{display:grid;grid-template-columns:minmax(0,1fr)\
;gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.heading{display:flex;align-items:center;justify-cont\
ent:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions{display:flex;flex-wrap:wrap;align-items:cente\
r;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.wide{min-width:16em}}.sv .top h1 .icon{width:30px;height:30px;padding:\
5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;overflow:hidden;border-radius:11px;background:#070\
90c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min-content;aspect-ratio:16 / 9;padding:24px;text\
-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))}.picture>img{display:block;width:100%;user-se\
lect:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .changed{fill:#ff9f432e;stroke:#ff9f43;stroke-widt\
h:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-shadow:0 0 0 1px #0005}.canvas{overflow:hidden\
;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shadow:0 0 0 200vmax #0007}.mask{border-color:#fff\
;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-9px;width:18px;height:18px;border:2px solid #0\
7090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-items:center;aspect-ratio:16 / 9;overflow:hidd\
en;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0;width:100%;height:100%;object-fit:contain}}.p\
hases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--soft);font-size:13px;font-weight:500}[aria-press\
ed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}.sv .photo.state{padding:16px;overflow-wrap:an\
ywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.composer>:first-child,.filters>:first-child{flex:2\
.4}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;grid-template-columns:repeat(auto-fit,minmax(min\
(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{padding:8px 8px 8px 12px}}.rule{display:flex;flex-d\
irection:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;gap:12px;padding:8px 10px;border-radius:11px;ba\
ckground:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--soft);cursor:pointer}li{display:flex;gap:12px;padding:2p\
x 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:hidden;&:hover{border-color:var(--soft)}.photo{border-\
radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;height:96px;padding:0 10px 0 12px}.opener{font\
-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:3px}.btn{position:relative;width:30px;height:28px;padding\
:0}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164px minmax(0,1fr)}.event>.photo{aspect-ratio:aut\
o}.sureness{display:none}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-anchor:none;scrollbar-gutter:stable;scrollbar-\
width:thin}.gallery{display:grid;align-content:start}.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr));gap:14px;.card{display:grid;al\
ign-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;grid-template-columns:84px 170px minmax(0,1fr);\
align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv{[data-key=watching],[data-key=saved_by_gate]{\
--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft) 42%, var(--surface))}[data-key=blind]{--key:\
 repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(--good)}[data-key=alert]{--key: light-dark(#dc3\
a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}[data-key=changed]{--key: #ff9f43}[data-key=re\
stless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-size:12px;span:before{display:inline-block;width\
:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;bottom:10px;left:10px;padding:4px 10px;border-radiu\
s:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;background:var(--sunken);cursor:pointer;i,b{posit\
ion:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=alert]{z-index:1;width:4px}}.axis{display:flex;j\
ustify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4px;overflow:hidden;border-radius:9px;background\
:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;height:170px;margin-bottom:20px;border-bottom:1px \
solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed var(--soft)}div{position:relative;display:flex;\
flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{position:absolute;top:calc(100% + 5px);white-space:no\
wrap}}}@container pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{flex-wrap:wrap}.composer>:first-child,.filters>:\
first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10px}.top h1{flex:1}.top nav{flex:100%;order:1}.t\
op nav button{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(8n+5) span{display:none}.rule{padd\
ing-inline:12px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.legend{column-gap:9px;margin-right\
:0}.latest .event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div{grid-column:1 / -1}dialog{padding\
:12px 14px 14px}}}'}),t(xt,{call:e,theme:n})]})}var Eo=Ce((e,o)=>window.__HERMES_PLUGIN_SDK__.fetchJSON(Ee+e,{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify(o)}));window.__HERMES_PLUGINS__.
register("sentinel-vision",()=>t(St,{call:Eo}));})();
